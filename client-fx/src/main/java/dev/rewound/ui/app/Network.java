package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The window's dialers and its server. Whatever blocks runs on one worker, in order, so a port is free before it is
 * opened again. It is called, and calls back, on the JavaFX thread; each request returns what cancels it.
 */
final class Network implements Dialer {

    private final Path home;
    private final String hostOn;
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

    Network(Path home, String hostOn) {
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
                Hosting fresh = Hosting.start(plan, hostOn, identity(), recordings(), keptDays);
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
                hosting.server().close();
                hosting = null;
            }
        });
    }

    Runnable browse(Address server, Consumer<LobbyList> lists, Consumer<String> failure) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        CompletableFuture<Runnable> stop = CompletableFuture.supplyAsync(
                () -> {
                    load();
                    return dialerFor(server)
                            .browse(
                                    server,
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
