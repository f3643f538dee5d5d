package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.lan.Announcement;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.lan.PortForwarding;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.time.Scheduler;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.ui.menu.HostPlan;
import dev.rewound.v1.LobbyList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The window's dialers and its server. Whatever blocks runs on one worker, in order, so a port is free before it is
 * opened again. It is called, and calls back, on the JavaFX thread; each request returns what cancels it.
 */
final class Network implements Dialer {

    private static final Duration PREVIEW_RETRY = Duration.seconds(3);

    private final Path home;
    private final String hostOn;
    private final LocalNetwork localNetwork;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "rewound-network");
        thread.setDaemon(true);
        return thread;
    });
    private final Set<String> plaintextServers = ConcurrentHashMap.newKeySet();
    private volatile @Nullable GrpcDialer encrypted;
    private volatile @Nullable GrpcDialer plaintext;
    private volatile boolean closed;

    // These belong to the worker.
    private @Nullable ServerIdentity identity;
    private @Nullable Hosting hosting;

    Network(Path home, String hostOn, LocalNetwork localNetwork) {
        this.localNetwork = localNetwork;
        this.home = home;
        this.hostOn = hostOn;
    }

    Path recordings() {
        return home.resolve("recordings");
    }

    /** Loads what hosting and joining would otherwise wait for. */
    void prepare() {
        worker.execute(() -> {
            if (closed || encrypted != null) {
                return;
            }
            load();
            try {
                identity();
            } catch (IOException e) {
                // Hosting tries again, and says why it cannot.
            }
        });
    }

    /** Runs the action once there is a dialer. */
    Runnable whenReady(Runnable action) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        worker.execute(() -> {
            load();
            deliver(wanted, action);
        });
        return () -> wanted.set(false);
    }

    Runnable host(HostPlan plan, int keptDays, Consumer<Hosting> started, Consumer<IOException> failed) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        worker.execute(() -> {
            load();
            try {
                Hosting fresh = Hosting.start(plan, hostOn, localNetwork, identity(), recordings(), keptDays);
                hosting = fresh;
                deliver(wanted, () -> {
                    wanted.set(false);
                    started.accept(fresh);
                });
            } catch (IOException e) {
                deliver(wanted, () -> failed.accept(e));
            }
        });
        return () -> {
            if (wanted.getAndSet(false)) {
                stopHosting();
            }
        };
    }

    void stopHosting() {
        worker.execute(() -> {
            if (hosting != null) {
                hosting.close();
                hosting = null;
            }
        });
    }

    Runnable forwardPort(Hosting hosted, Consumer<PortForwarding.Outcome> outcomes) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        hosted.openRouterPort(outcome -> deliver(wanted, () -> outcomes.accept(outcome)));
        return () -> {
            wanted.set(false);
            hosted.closeRouterPort();
        };
    }

    Runnable search(Consumer<Set<Announcement>> found) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Runnable stop = localNetwork.search(servers -> deliver(wanted, () -> found.accept(servers)));
        return () -> {
            wanted.set(false);
            stop.run();
        };
    }

    Runnable browse(Address server, Consumer<LobbyList> lists, Consumer<String> failure) {
        return follow((listed, ended) -> dialerFor(server).browse(server, listed, ended), lists, failure);
    }

    /** After a failure it tries again, until it is cancelled. */
    Runnable preview(Announcement server, Consumer<LobbyList> lists, Consumer<String> failure) {
        Address address = server.address();
        PauseTransition pause = new PauseTransition(PREVIEW_RETRY);
        Supplier<Runnable> attempt = () -> follow(
                (listed, ended) -> dialerFor(address).preview(address, server.tls(), listed, ended),
                lists,
                failure.andThen(reason -> pause.playFromStart()));
        AtomicReference<Runnable> stop = new AtomicReference<>(attempt.get());
        pause.setOnFinished(event -> stop.set(attempt.get()));
        return () -> {
            pause.stop();
            Objects.requireNonNull(stop.get()).run();
        };
    }

    private Runnable follow(
            BiFunction<Consumer<LobbyList>, Consumer<Failure>, Runnable> call,
            Consumer<LobbyList> lists,
            Consumer<String> failure) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        CompletableFuture<Runnable> stop = CompletableFuture.supplyAsync(
                () -> {
                    load();
                    return call.apply(
                            list -> deliver(wanted, () -> lists.accept(list)),
                            why -> deliver(wanted, () -> failure.accept(why.text())));
                },
                worker);
        return () -> {
            wanted.set(false);
            worker.execute(() -> stop.join().run());
        };
    }

    /** For any thread, once ready. */
    @Override
    public Connection dial(Address address, StreamListener inbox) {
        return dialerFor(address).dial(address, inbox);
    }

    /** The dialer's own thread. */
    Scheduler scheduler() {
        return Objects.requireNonNull(encrypted).scheduler();
    }

    Address acceptChangedCertificate(Address address) {
        return dialerFor(address).acceptChangedCertificate(address);
    }

    /** For this server alone, and until the window closes. */
    void allowPlaintext(Address server) {
        if (plaintext == null) {
            plaintext = GrpcDialer.plaintext();
        }
        plaintextServers.add(server.hostAndPort());
    }

    /** Ends the server and every connection, and waits for that. Not for the JavaFX thread. */
    void close() {
        closed = true;
        stopHosting();
        CompletableFuture.runAsync(
                        () -> Stream.of(encrypted, plaintext)
                                .filter(Objects::nonNull)
                                .forEach(GrpcDialer::close),
                        worker)
                .join();
    }

    private void load() {
        if (encrypted == null) {
            GrpcDialer.loadTls();
            encrypted = GrpcDialer.encrypted(home);
        }
    }

    private ServerIdentity identity() throws IOException {
        if (identity == null) {
            identity = ServerIdentity.keptIn(home);
        }
        return identity;
    }

    private GrpcDialer dialerFor(Address address) {
        return Objects.requireNonNull(plaintextServers.contains(address.hostAndPort()) ? plaintext : encrypted);
    }

    private static void deliver(AtomicBoolean wanted, Runnable answer) {
        Platform.runLater(() -> {
            if (wanted.get()) {
                answer.run();
            }
        });
    }
}
