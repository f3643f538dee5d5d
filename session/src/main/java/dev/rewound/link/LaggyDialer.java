package dev.rewound.link;

import dev.rewound.address.Address;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.ServerMessage;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Puts a link between a session and the server, in real or virtual time. The scheduler must read the clock that stamps
 * received messages. On {@link Link#NONE} messages pass straight through, so a client can always dial through this and
 * change its link later. Any thread may call it.
 */
public final class LaggyDialer implements Dialer {
    private final Dialer dialer;
    private final Scheduler scheduler;
    private final RandomGenerator seeds;
    private volatile Link link;

    public LaggyDialer(Dialer dialer, Scheduler scheduler, Link link, long seed) {
        this.dialer = dialer;
        this.scheduler = scheduler;
        this.link = link;
        seeds = new SplittableRandom(seed);
    }

    public Link link() {
        return link;
    }

    /** Applies to open connections too, from their next message. */
    public void setLink(Link link) {
        this.link = link;
    }

    @Override
    public synchronized Connection dial(Address address, StreamListener inbox) {
        LinkPath route = new LinkPath(seeds.nextLong());
        DelayLine up = new DelayLine(scheduler, this::link, Direction.UP, route);
        DelayLine down = new DelayLine(scheduler, this::link, Direction.DOWN, route);
        Connection connection = dialer.dial(address, new StreamListener() {
            @Override
            public void opened() {
                inbox.opened();
            }

            @Override
            public void received(ServerMessage message, long localMicros) {
                down.carry(localMicros, arrival -> inbox.received(message, arrival));
            }

            @Override
            public void receivedDatagram(byte[] datagram, long localMicros) {
                down.carryDatagram(localMicros, arrival -> inbox.receivedDatagram(datagram, arrival));
            }

            @Override
            public void closed(Failure failure) {
                down.carry(DelayLine.NOW, arrival -> inbox.closed(failure));
            }
        });
        return new Connection() {
            @Override
            public void send(ClientMessage message) {
                up.carry(DelayLine.NOW, arrival -> connection.send(message));
            }

            @Override
            public DatagramSupport datagramSupport() {
                return connection.datagramSupport();
            }

            @Override
            public void sendDatagram(byte[] datagram) {
                up.carryDatagram(DelayLine.NOW, arrival -> connection.sendDatagram(datagram));
            }

            @Override
            public void close() {
                up.carry(DelayLine.NOW, arrival -> connection.close());
            }
        };
    }
}
