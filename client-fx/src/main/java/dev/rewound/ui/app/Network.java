package dev.rewound.ui.app;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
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
    private final ExecutorService worker = Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
            .setNameFormat("rewound-network")
            .setDaemon(true)
            .build());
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
        Request request = new Request();
        whenLoaded(() -> request.answer(action));
        return request::cancel;
    }

    Runnable host(HostPlan plan, int keptDays, Consumer<Hosting> started, Consumer<Exception> failed) {
        Request request = new Request();
        request.onCancel = this::stopHosting;
        whenLoaded(() -> {
            try {
                Hosting fresh = Hosting.start(plan, hostOn, localNetwork, identity(), recordings(), keptDays);
                hosting = fresh;
                request.answer(() -> {
                    // From now on the server is the session's to stop.
                    request.onCancel = () -> {};
                    started.accept(fresh);
                });
            } catch (IOException | RuntimeException e) {
                request.answering(failed).accept(e);
            }
        });
        return request::cancel;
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
        Request request = new Request();
        hosted.openRouterPort(request.answering(outcomes));
        request.onCancel = hosted::closeRouterPort;
        return request::cancel;
    }

    Runnable search(Consumer<Set<Announcement>> found) {
        Request request = new Request();
        request.onCancel = localNetwork.search(request.answering(found));
        return request::cancel;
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
        Request request = new Request();
        CompletableFuture<Runnable> stop = new CompletableFuture<>();
        whenLoaded(() -> stop.complete(
                call.apply(request.answering(lists), request.answering(why -> failure.accept(why.text())))));
        request.onCancel = () -> worker.execute(() -> stop.getNow(() -> {}).run());
        return request::cancel;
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

    private void whenLoaded(Runnable task) {
        worker.execute(() -> {
            load();
            task.run();
        });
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

    /** Answers on the JavaFX thread, unless it has been cancelled there by then. */
    private static final class Request {
        Runnable onCancel = () -> {};
        private boolean cancelled;

        void answer(Runnable answer) {
            Platform.runLater(() -> {
                if (!cancelled) {
                    answer.run();
                }
            });
        }

        <T> Consumer<T> answering(Consumer<T> listener) {
            return value -> answer(() -> listener.accept(value));
        }

        void cancel() {
            cancelled = true;
            onCancel.run();
        }
    }
}
