package dev.rewound.session;

import dev.rewound.address.Address;
import dev.rewound.game.Delivery;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;

/** One connection, heard on the session's thread, which ends by itself if the server falls silent. */
final class ServerConnection {
    interface Listener {
        void opened(long localMicros);

        void received(ServerMessage message, long arrivalLocalMicros, long localMicros);

        void closed(Failure failure, long localMicros);
    }

    /** Longer than a stall that the server would forgive, and short enough to find another server in 15 s. */
    private static final int SILENT_SECONDS = 8;

    private final Address address;
    private final Scheduler scheduler;
    private final Listener listener;
    private final Connection connection;
    private boolean open = true;
    private boolean everHeard;
    private int silentSeconds;

    ServerConnection(Dialer dialer, Address address, Scheduler scheduler, Listener listener, long localMicros) {
        this.address = address;
        this.scheduler = scheduler;
        this.listener = listener;
        this.connection = dialer.dial(address, new StreamListener() {
            @Override
            public void opened() {
                scheduler.post(now -> {
                    if (open) {
                        listener.opened(now);
                    }
                });
            }

            @Override
            public void received(ServerMessage message, long arrivalLocalMicros) {
                scheduler.post(now -> {
                    if (open) {
                        everHeard = true;
                        silentSeconds = 0;
                        listener.received(message, arrivalLocalMicros, now);
                    }
                });
            }

            @Override
            public void closed(Failure failure) {
                scheduler.post(now -> fail(failure, now));
            }
        });
        scheduler.postAt(localMicros + 1_000_000, this::watch);
    }

    /** The stream satisfies every kind of delivery. */
    @SuppressWarnings("UnusedVariable")
    void send(ClientMessage message, Delivery delivery) {
        connection.send(message);
    }

    /** The listener hears nothing more. */
    void close() {
        open = false;
        connection.close();
    }

    /** It counts its own wake-ups, so a pause of this client is not taken for the server's silence. */
    private void watch(long localMicros) {
        if (++silentSeconds > SILENT_SECONDS) {
            fail(
                    everHeard
                            ? new Failure(
                                    Failure.Kind.LOST, "The server at " + address.hostAndPort() + " stopped answering.")
                            : new Failure(
                                    Failure.Kind.UNREACHABLE,
                                    "No Rewound server answered at " + address.hostAndPort() + "."),
                    localMicros);
        } else if (open) {
            scheduler.postAt(localMicros + 1_000_000, this::watch);
        }
    }

    private void fail(Failure failure, long localMicros) {
        if (open) {
            close();
            listener.closed(failure, localMicros);
        }
    }
}
