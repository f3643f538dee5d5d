package dev.rewound.link;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * One connection's passage over a link. Its stream and its datagrams wait in one queue each way and suffer the same
 * loss, but a lost datagram is gone, while the stream sends its packet again and holds up all that follows. Each path
 * starts at its own random place in the link's stalls or rows. For one thread at a time.
 */
public final class LinkPath {
    /** What Linux adds to the round trip before it sends a packet again, when no later packet has revealed the loss. */
    private static final long RETRANSMIT_TIMEOUT_MICROS = 200_000;

    private static final long LONGEST_TIMEOUT_MICROS = 120_000_000;
    private static final long LONGEST_REORDER_MICROS = 100_000;

    private final RandomGenerator random;
    private final long phaseMicros;
    private final Lane up = new Lane(Direction.UP, 1);
    private final Lane down = new Lane(Direction.DOWN, -1);

    public LinkPath(long seed) {
        random = new SplittableRandom(seed);
        phaseMicros = random.nextLong() >>> 24;
    }

    /** When a message sent on the stream now arrives. It never overtakes another, even if the link has changed. */
    public long arrivalMicros(Link link, Direction direction, long sentMicros) {
        return lane(direction).streamArrival(link, sentMicros);
    }

    /** When a datagram sent now arrives: never, once or twice. */
    public long[] datagramArrivalsMicros(Link link, Direction direction, long sentMicros) {
        Lane lane = lane(direction);
        long arrival = lane.queueArrival(link, sentMicros);
        PacketFaults faults = link.faults();
        if (lane.lost(faults, sentMicros)) {
            return new long[0];
        }
        long first = happens(faults.reorderPercent()) ? heldBack(arrival) : arrival;
        return happens(faults.duplicatePercent()) ? new long[] {first, heldBack(first)} : new long[] {first};
    }

    private Lane lane(Direction direction) {
        return direction == Direction.UP ? up : down;
    }

    private long heldBack(long arrivalMicros) {
        return arrivalMicros + (long) (random.nextDouble() * LONGEST_REORDER_MICROS);
    }

    private boolean happens(double percent) {
        return percent > 0 && random.nextDouble() * 100 < percent;
    }

    /** One direction. */
    private final class Lane {
        private final Direction direction;
        private final long burstSalt;
        private long queueArrivalMicros = Long.MIN_VALUE;
        private long streamArrivalMicros = Long.MIN_VALUE;
        private long streamSentMicros = Long.MIN_VALUE / 2;

        Lane(Direction direction, long burstSalt) {
            this.direction = direction;
            this.burstSalt = burstSalt;
        }

        long queueArrival(Link link, long sentMicros) {
            queueArrivalMicros = Math.max(queueArrivalMicros, sentMicros + delay(link, direction, sentMicros));
            return queueArrivalMicros;
        }

        long streamArrival(Link link, long sentMicros) {
            long arrival = queueArrival(link, sentMicros);
            if (lost(link.faults(), sentMicros)) {
                long resentMicros = resendMicros(link, sentMicros);
                arrival = resentMicros + delay(link, direction, resentMicros);
            }
            streamSentMicros = sentMicros;
            streamArrivalMicros = Math.max(streamArrivalMicros, arrival);
            return streamArrivalMicros;
        }

        /**
         * When a lost packet is sent again and gets through. TCP learns of the loss from the acknowledgement of the next
         * packet, which is taken to follow as closely as this one followed the last, or else from a timeout that doubles.
         */
        private long resendMicros(Link link, long sentMicros) {
            long roundTrip = delay(link, Direction.UP, sentMicros) + delay(link, Direction.DOWN, sentMicros);
            long timeout = roundTrip + RETRANSMIT_TIMEOUT_MICROS;
            long gap = Math.max(0, sentMicros - streamSentMicros);
            long resent = sentMicros + Math.min(timeout, gap + roundTrip * 5 / 4);
            for (; lost(link.faults(), resent); timeout = Math.min(2 * timeout, LONGEST_TIMEOUT_MICROS)) {
                resent += timeout;
            }
            return resent;
        }

        /** With bursts, time is cut into spans that are each lost whole or not at all. */
        boolean lost(PacketFaults faults, long sentMicros) {
            if (faults.burstMicros() == 0) {
                return happens(faults.lossPercent());
            }
            long span = Math.floorDiv(sentMicros + phaseMicros, faults.burstMicros());
            return new SplittableRandom(span ^ burstSalt * (phaseMicros << 20)).nextDouble() * 100
                    < faults.lossPercent();
        }

        private long delay(Link link, Direction way, long sentMicros) {
            return link.delayMicros(way, sentMicros + phaseMicros, random);
        }
    }
}
