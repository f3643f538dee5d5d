package dev.rewound.session;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.address.Address;
import dev.rewound.datagram.ClientPath;
import dev.rewound.datagram.DatagramCodec;
import dev.rewound.datagram.DatagramPath;
import dev.rewound.datagram.PathStatus;
import dev.rewound.game.Delivery;
import dev.rewound.protocol.Limits;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * One connection, heard on the session's thread: the stream, and the datagrams beside it if both ends have them. It ends
 * by itself if the stream falls silent.
 */
final class ServerConnection {
    interface Listener {
        void opened(DatagramSupport datagrams, long localMicros);

        void received(ServerMessage message, long arrivalLocalMicros, long localMicros);

        void closed(Failure failure, long localMicros);
    }

    /** Longer than a stall that the server would forgive, and short enough to find another server in 15 s. */
    private static final int SILENT_SECONDS = 8;

    private final Address address;
    private final Scheduler scheduler;
    private final Listener listener;
    private final Connection connection;
    private @Nullable ClientPath path;
    private long bundleArrivalLocalMicros;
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
                scheduler.post(ServerConnection.this::opened);
            }

            @Override
            public void received(ServerMessage message, long arrivalLocalMicros) {
                scheduler.post(now -> {
                    if (open) {
                        everHeard = true;
                        silentSeconds = 0;
                        receivedOnStream(message, arrivalLocalMicros, now);
                    }
                });
            }

            @Override
            public void receivedDatagram(byte[] datagram, long arrivalLocalMicros) {
                scheduler.post(now -> {
                    if (path != null) {
                        bundleArrivalLocalMicros = arrivalLocalMicros;
                        path.receivedDatagram(datagram, now);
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

    void send(ClientMessage message, Delivery delivery, long localMicros) {
        // A message that is too long goes to the stream, which refuses it with a sentence.
        if (path == null || delivery == Delivery.RELIABLE || message.getSerializedSize() > Limits.MESSAGE_BYTES) {
            connection.send(message);
        } else {
            path.send(message, delivery, localMicros);
        }
    }

    PathStatus pathStatus(long localMicros) {
        return path == null ? PathStatus.STREAM : path.status(localMicros);
    }

    /** The listener hears nothing more. */
    void close() {
        open = false;
        path = null;
        connection.close();
    }

    private void opened(long localMicros) {
        if (open) {
            listener.opened(connection.datagramSupport(), localMicros);
        }
    }

    private void receivedOnStream(ServerMessage message, long arrivalLocalMicros, long localMicros) {
        bundleArrivalLocalMicros = arrivalLocalMicros;
        if (message.hasBundle()) {
            if (path == null || !path.receivedOnStream(message.getBundle(), localMicros)) {
                fail(Failure.unreadable("a bundle is damaged"), localMicros);
            }
            return;
        }
        if (message.getWelcome().hasDatagrams()) {
            DatagramKeys keys = message.getWelcome().getDatagrams();
            if (!DatagramCodec.acceptable(keys, connection.datagramSupport())) {
                fail(Failure.unreadable("its datagram keys are not the kind asked for"), localMicros);
                return;
            }
            path = new ClientPath(keys, new PathOwner(), connection::sendDatagram);
        }
        listener.received(message, arrivalLocalMicros, localMicros);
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

    private final class PathOwner implements DatagramPath.Owner {
        @Override
        public void sendOnStream(ByteString bundle) {
            connection.send(ClientMessage.newBuilder().setBundle(bundle).build());
        }

        @Override
        public void deliver(ByteString message, long localMicros) {
            try {
                if (open) {
                    listener.received(ServerMessage.parseFrom(message), bundleArrivalLocalMicros, localMicros);
                }
            } catch (InvalidProtocolBufferException e) {
                fail(Failure.unreadable("a bundled message is damaged"), localMicros);
            }
        }

        @Override
        public void tickAt(long localMicros) {
            scheduler.postAt(localMicros, now -> {
                if (path != null) {
                    path.tick(now);
                }
            });
        }
    }
}
