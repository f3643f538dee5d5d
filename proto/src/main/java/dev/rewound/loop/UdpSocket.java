package dev.rewound.loop;

import dev.rewound.datagram.DatagramCodec;
import io.grpc.netty.shaded.io.netty.channel.IoRegistration;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoOps;
import io.grpc.netty.shaded.io.netty.channel.nio.NioSelectableChannelIoHandle;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A UDP socket that one loop reads. Any thread may send on it or close it, and neither ever blocks or fails. */
public final class UdpSocket implements AutoCloseable {
    /** Running totals. The bytes are UDP payload. */
    public record Traffic(LongAdder sent, LongAdder sentBytes, LongAdder received, LongAdder receivedBytes) {
        public Traffic() {
            this(new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder());
        }
    }

    /** The most that is read at a time, so that a flood cannot keep the loop from its streams and timers. */
    private static final int BATCH = 256;

    /** Holds what thousands of players send during a pause of the collector. The system may grant less. */
    private static final int SERVER_BUFFER_BYTES = 4 << 20;

    /** A socket that was empty this many times in a row is not worth polling. */
    private static final int EMPTY_READS_WHEN_IDLE = 64;

    private final Traffic traffic;
    private final DatagramChannel channel;
    private final BiConsumer<byte[], InetSocketAddress> receiver;

    /** One byte too long, since a longer datagram is cut to fit and must not pass for a whole one. */
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(DatagramCodec.MAX_BYTES + 1);

    private @Nullable InetSocketAddress server;
    private @Nullable IoRegistration registration;
    private boolean wakesLoop;
    private boolean moreWaiting;
    private int emptyReads = EMPTY_READS_WHEN_IDLE;

    private UdpSocket(InetAddress local, Traffic traffic, BiConsumer<byte[], InetSocketAddress> receiver)
            throws IOException {
        this.channel = local instanceof Inet4Address
                ? DatagramChannel.open(StandardProtocolFamily.INET)
                : DatagramChannel.open();
        this.traffic = traffic;
        this.receiver = receiver;
    }

    /** A server's socket, which the loop may poll instead of waking for it. */
    static UdpSocket listen(
            Loop loop, InetSocketAddress address, Traffic traffic, BiConsumer<byte[], InetSocketAddress> receiver)
            throws IOException {
        return new UdpSocket(address.getAddress(), traffic, receiver).open(loop, address, null);
    }

    /** A client's socket, which hears only this server and wakes the loop for each datagram. */
    static UdpSocket connect(
            Loop loop, InetAddress local, InetSocketAddress server, BiConsumer<byte[], InetSocketAddress> receiver)
            throws IOException {
        return new UdpSocket(local, new Traffic(), receiver).open(loop, new InetSocketAddress(local, 0), server);
    }

    /** @param remote the server, for a client's socket */
    private UdpSocket open(Loop loop, InetSocketAddress local, @Nullable InetSocketAddress remote) throws IOException {
        server = remote;
        try {
            if (remote == null) {
                channel.setOption(StandardSocketOptions.SO_RCVBUF, SERVER_BUFFER_BYTES)
                        .bind(local);
            } else {
                channel.bind(local).connect(remote);
            }
            register(loop, remote == null);
            return this;
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public void send(byte[] datagram, InetSocketAddress to) {
        try {
            traffic.sentBytes().add(channel.send(ByteBuffer.wrap(datagram), to));
            traffic.sent().increment();
        } catch (IOException lost) {
            // A firewall, a missing route or a closed socket. The path treats it as any other loss.
        }
    }

    /** Sends to the server that a client's socket is connected to. */
    public void send(byte[] datagram) {
        send(datagram, Objects.requireNonNull(server));
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            // Nothing was waiting to be written.
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // addListener returns the future that it was called on.
    private void register(Loop loop, boolean polled) throws IOException {
        channel.configureBlocking(false);
        var registering = loop.register(new NioSelectableChannelIoHandle<DatagramChannel>(channel) {
            @Override
            protected void handle(DatagramChannel ready, SelectionKey key) {
                if (polled) {
                    read();
                } else {
                    readOne();
                }
            }
        });
        registering.addListener(done -> {
            registration = registering.getNow();
            setWakesLoop(true);
            if (polled) {
                loop.poll(this);
            }
        });
    }

    /** On the loop only. An idle socket always wakes the loop, and so does one with more than a batch waiting. */
    void setWakesLoop(boolean wanted) {
        boolean wakes = wanted || moreWaiting || emptyReads >= EMPTY_READS_WHEN_IDLE;
        if (wakes != wakesLoop && registration != null && registration.isValid()) {
            wakesLoop = wakes;
            registration.submit(wakes ? NioIoOps.READ : NioIoOps.NONE);
        }
    }

    /** Hands on what has arrived without waking the loop. On the loop only. */
    void poll() {
        if (!wakesLoop) {
            read();
        }
    }

    private void read() {
        int count = 0;
        while (count < BATCH && readOne()) {
            count++;
        }
        moreWaiting = count == BATCH;
        emptyReads = count == 0 ? emptyReads + 1 : 0;
    }

    private boolean readOne() {
        try {
            InetSocketAddress from = (InetSocketAddress) channel.receive(buffer.clear());
            if (from != null) {
                byte[] datagram = new byte[buffer.flip().remaining()];
                buffer.get(datagram);
                traffic.received().increment();
                traffic.receivedBytes().add(datagram.length);
                receiver.accept(datagram, from);
            }
            return from != null;
        } catch (IOException unreachable) {
            // The system reports here that an earlier datagram found no listener.
            return false;
        } catch (RuntimeException fault) {
            Logger.getLogger(UdpSocket.class.getName()).log(Level.SEVERE, "A datagram caused a fault.", fault);
            return true;
        }
    }
}
