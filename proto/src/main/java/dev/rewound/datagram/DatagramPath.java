package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import dev.rewound.game.Delivery;
import org.jspecify.annotations.Nullable;

/**
 * One end of a session's UDP path. It sends a game's messages as datagrams while those get through both ways, and on the
 * stream when they do not. Each datagram says whether its sender is hearing the other's, so each end can tell by itself.
 * Messages have the same numbers on both paths, so nothing has to be agreed when the path changes.
 *
 * <p>For one thread at a time. {@link ClientPath} and {@link ServerPath} add what differs between the ends.
 */
public abstract sealed class DatagramPath permits ClientPath, ServerPath {
    /** What a path needs of its connection. */
    public interface Owner {
        void sendOnStream(ByteString bundle);

        /** Hands over one message of the other end. It may send from inside this call. */
        void deliver(ByteString message, long nowMicros);

        /** Asks for one call of {@link #tick} at this time. */
        void tickAt(long micros);
    }

    /** The most that the stream's envelope and a bundle add to one message. */
    public static final int ENVELOPE_BYTES = Bundle.FRAMING_BYTES + 24;

    static final long LONG_AGO = Long.MIN_VALUE / 2;

    /** Six snapshots. A shorter wait would take a burst of loss for a blocked path. */
    private static final long SILENCE_MICROS = 200_000;

    /** For this long after the path fails, messages go both ways, so that a short outage ends with no probing. */
    private static final long OVERLAP_MICROS = 1_000_000;

    /** With no game message for this long, as in a lobby, the path sends nothing and sets no timer. */
    private static final long IDLE_MICROS = 5_000_000;

    /** Ticks fall on multiples of this, so that all of a server's paths share one wake-up. */
    private static final long TICK_MICROS = 100_000;

    /** Most losses are single, so most datagrams hold only the two latest ordered messages, and every third holds all. */
    private static final int SHORT_REPEAT = 2;

    private static final int FULL_REPEAT_EVERY = 3;

    private final DatagramCodec codec;
    private final Owner owner;
    private final SendQueue queue = new SendQueue();
    private final Inbox inbox = new Inbox();

    private long sends;
    private long newestCount;
    private Bundle.@Nullable Newest unstreamedNewest;
    private long newestSentMicros;
    private long messageMicros = LONG_AGO;
    private long sentMicros = LONG_AGO;
    private long heardMicros = LONG_AGO;
    private long workedMicros = LONG_AGO;
    private int lossOutPercent;
    private boolean working;
    private boolean ticking;

    DatagramPath(DatagramCodec codec, Owner owner) {
        this.codec = codec;
        this.owner = owner;
    }

    /** Sends a message of any delivery but {@link Delivery#RELIABLE}, which needs no path. */
    public final void send(MessageLite message, Delivery delivery, long nowMicros) {
        noteMessage(nowMicros);
        boolean fits = message.getSerializedSize() <= DatagramCodec.MESSAGE_BYTES;
        if (!fits) {
            // It travels alone, so that no bundle is much longer than its longest message.
            sendOnStream(null);
        }
        Bundle.Newest newest = null;
        if (delivery == Delivery.NEWEST_WINS) {
            newest = new Bundle.Newest(newestCount++, message.toByteString());
            unstreamedNewest = newest;
            newestSentMicros = nowMicros;
        } else {
            queue.add(message.toByteArray());
        }
        int room = DatagramCodec.MESSAGE_BYTES - (newest != null && fits ? message.getSerializedSize() : 0);
        if (queue.bytes() > room) {
            sendOnStream(null);
            queue.trimTo(room);
        }
        if (fits && nowMicros - workedMicros < OVERLAP_MICROS) {
            boolean repeatAll = delivery == Delivery.URGENT || ++sends % FULL_REPEAT_EVERY == 0;
            sendDatagram(null, newest, repeatAll ? SendQueue.ALL : SHORT_REPEAT, nowMicros);
        }
        if (!fits || (delivery == Delivery.URGENT && streamsUrgent(lossOutPercent)) || !works(nowMicros)) {
            sendOnStream(newest);
        }
    }

    /** Takes a bundle from the stream, and says whether it was well formed. */
    public final boolean receivedOnStream(ByteString bytes, long nowMicros) {
        Bundle bundle = Bundle.parse(bytes);
        if (bundle != null) {
            take(bundle, nowMicros);
        }
        return bundle != null;
    }

    /** While the game sends nothing, this repeats what may have been lost, and tests the path. */
    public final void tick(long nowMicros) {
        ticking = nowMicros - messageMicros < IDLE_MICROS;
        if (!ticking
                || !works(nowMicros)
                || (unstreamedNewest != null && nowMicros - newestSentMicros > SILENCE_MICROS)) {
            sendOnStream(unstreamedNewest);
        }
        if (ticking) {
            long quietMicros = nowMicros - sentMicros;
            boolean answering = hearing(nowMicros) || nowMicros - workedMicros < OVERLAP_MICROS;
            if (answering ? quietMicros >= TICK_MICROS / 2 : quietMicros >= probeIntervalMicros()) {
                sendDatagram(works(nowMicros) ? null : probeChallenge(), null, SendQueue.ALL, nowMicros);
            }
            setTimer(nowMicros);
        }
    }

    public final PathStatus status(long nowMicros) {
        return works(nowMicros) ? new PathStatus(true, codec.lossPercent(), lossOutPercent) : PathStatus.STREAM;
    }

    /** Whether there is anywhere to send a datagram. */
    abstract boolean hasAddress();

    /** Sends a datagram to the other end's address. */
    abstract void transmit(byte[] datagram);

    /** Whether an urgent message also goes on the stream while datagrams get through, with this share of them lost. */
    abstract boolean streamsUrgent(int lossPercent);

    /** How often this end tries a path on which it hears nothing. */
    abstract long probeIntervalMicros();

    /** The challenge field of a datagram that tests the path. */
    abstract @Nullable Long probeChallenge();

    /** Deals with the latest datagram's challenge, and says whether datagrams can be sent to where it came from. */
    interface AddressCheck {
        boolean check(@Nullable Long challenge);
    }

    final void receivedDatagram(byte[] datagram, AddressCheck address, long nowMicros) {
        long highest = codec.highestOpened();
        Bundle bundle = codec.open(datagram);
        if (bundle == null) {
            return;
        }
        // One that was overtaken still brings its messages, but says nothing of the path as it is now.
        if (codec.highestOpened() > highest) {
            heardMicros = nowMicros;
            lossOutPercent = bundle.lossPercent();
            working = address.check(bundle.challenge()) && bundle.hearing();
            workedMicros = working ? nowMicros : workedMicros;
        }
        take(bundle, nowMicros);
    }

    final void sendDatagram(@Nullable Long challenge, Bundle.@Nullable Newest newest, int mostOrdered, long nowMicros) {
        if (hasAddress()) {
            sentMicros = nowMicros;
            transmit(seal(challenge, newest, queue.unacknowledged(mostOrdered), nowMicros));
        }
    }

    final byte[] seal(
            @Nullable Long challenge,
            Bundle.@Nullable Newest newest,
            Bundle.@Nullable Ordered ordered,
            long nowMicros) {
        return codec.seal(
                new Bundle(hearing(nowMicros), codec.lossPercent(), challenge, inbox.orderedCount(), newest, ordered));
    }

    private void take(Bundle bundle, long nowMicros) {
        queue.acknowledge(bundle.acknowledged());
        inbox.take(bundle, message -> {
            noteMessage(nowMicros);
            owner.deliver(message, nowMicros);
        });
    }

    /** Puts on the stream the ordered messages that it lacks, and this one. */
    private void sendOnStream(Bundle.@Nullable Newest newest) {
        Bundle.Ordered ordered = queue.takeForStream();
        unstreamedNewest = newest == null ? unstreamedNewest : null;
        if (newest != null || ordered != null) {
            owner.sendOnStream(new Bundle(false, 0, null, inbox.orderedCount(), newest, ordered).toByteString());
        }
    }

    private boolean hearing(long nowMicros) {
        return nowMicros - heardMicros < SILENCE_MICROS;
    }

    private boolean works(long nowMicros) {
        return working && hearing(nowMicros);
    }

    private void noteMessage(long nowMicros) {
        messageMicros = nowMicros;
        if (!ticking) {
            ticking = true;
            setTimer(nowMicros);
        }
    }

    private void setTimer(long nowMicros) {
        owner.tickAt(nowMicros - Math.floorMod(nowMicros, TICK_MICROS) + TICK_MICROS);
    }
}
