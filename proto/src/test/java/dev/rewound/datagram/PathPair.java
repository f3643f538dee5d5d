package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.game.Delivery;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramKeys;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;

/** Both ends of a path on virtual time, joined by a stream and by a network that a test can spoil. */
final class PathPair {
    static final long ONE_WAY_MICROS = 50_000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Sent(byte[] datagram, InetSocketAddress to) {}

    final VirtualTime time = new VirtualTime(0);
    final SplittableRandom random;
    final End client = new End();
    final End server = new End();
    final ClientPath clientPath;
    final ServerPath serverPath;
    InetSocketAddress clientAddress = address(1);

    PathPair(long seed) {
        random = new SplittableRandom(seed);
        DatagramKeys keys = DatagramCodec.newKeys(true, random);
        clientPath = new ClientPath(keys, client, this::up);
        serverPath = new ServerPath(keys, server, this::down, random);
        client.path = clientPath;
        server.path = serverPath;
    }

    static InetSocketAddress address(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** Inputs up and states down, thirty a second. */
    void play(double seconds) {
        for (int i = 0; i < seconds * 30; i++) {
            client.send(Delivery.REPEATED, 20);
            server.send(Delivery.NEWEST_WINS, 200);
            time.advance(33_333);
        }
    }

    private void up(byte[] datagram) {
        InetSocketAddress from = clientAddress;
        client.carry(new Sent(datagram, address(0)), now -> serverPath.receivedDatagram(datagram, from, now));
    }

    private void down(byte[] datagram, InetSocketAddress to) {
        server.carry(new Sent(datagram, to), now -> {
            if (to.equals(clientAddress)) {
                clientPath.receivedDatagram(datagram, now);
            }
        });
    }

    final class End implements DatagramPath.Owner {
        final List<ClientMessage> sent = new ArrayList<>();
        final List<ClientMessage> delivered = new ArrayList<>();
        final List<Sent> datagrams = new ArrayList<>();
        final List<ByteString> streamed = new ArrayList<>();
        double loss;
        long jitterMicros = 1;
        int ticks;

        private DatagramPath path;
        private long streamArrivalMicros;

        /** A message's generation is its number, and its data begins with the name of its delivery. */
        void send(Delivery delivery, int padding) {
            byte[] noise = new byte[padding];
            if (random.nextInt(4) == 0) {
                random.nextBytes(noise);
            }
            ClientMessage message = ClientMessage.newBuilder()
                    .setGeneration(sent.size())
                    .setData(ByteString.copyFromUtf8(delivery.name()).concat(ByteString.copyFrom(noise)))
                    .build();
            sent.add(message);
            path.send(message, delivery, time.nowMicros());
        }

        boolean onDatagrams() {
            return path.status(time.nowMicros()).datagrams();
        }

        private void carry(Sent datagram, LongConsumer arrive) {
            datagrams.add(datagram);
            for (int copies = random.nextDouble() < loss ? 0 : random.nextInt(20) == 0 ? 2 : 1; copies > 0; copies--) {
                time.postAt(arrivalMicros(), arrive);
            }
        }

        private long arrivalMicros() {
            return time.nowMicros() + ONE_WAY_MICROS + random.nextLong(jitterMicros);
        }

        @Override
        public void sendOnStream(ByteString bundle) {
            streamed.add(bundle);
            End other = equals(client) ? server : client;
            streamArrivalMicros = Math.max(streamArrivalMicros, arrivalMicros());
            time.postAt(streamArrivalMicros, now -> {
                if (!other.path.receivedOnStream(bundle, now)) {
                    throw new AssertionError("a malformed bundle");
                }
            });
        }

        @Override
        public void deliver(ByteString message, long nowMicros) {
            try {
                delivered.add(ClientMessage.parseFrom(message));
            } catch (InvalidProtocolBufferException e) {
                throw new AssertionError(e);
            }
        }

        @Override
        public void tickAt(long micros) {
            ticks++;
            time.postAt(micros, path::tick);
        }
    }
}
