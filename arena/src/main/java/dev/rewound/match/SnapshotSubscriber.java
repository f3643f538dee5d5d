package dev.rewound.match;

import dev.rewound.game.PlayerConnection;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ShotVerdict.Reason;

/** One connection's place in the stream of snapshots: what it was sent, has acknowledged, and has looked at. */
final class SnapshotSubscriber {
    private static final long ACKNOWLEDGEMENT_TIMEOUT_MICROS = 1_000_000;

    /** A client reports its own round trip, and is believed up to this. */
    private static final long LONGEST_ROUND_TRIP_MICROS = 5_000_000;

    final PlayerConnection connection;

    /** The number of the placement with which the player entered. */
    long firstPlacement;

    /** The numbers of the last snapshots sent, as a ring. */
    private final long[] sent;

    private long sentCount;
    private long acknowledgedCount;
    private long acknowledged;
    private boolean takesBaselines;
    private boolean hasPreviousSnapshot;
    private long latestViewSteps;
    private long lastShot;

    SnapshotSubscriber(PlayerConnection connection, long windowMicros) {
        this.connection = connection;
        long rememberMicros = Math.max(windowMicros, LONGEST_ROUND_TRIP_MICROS);
        this.sent = new long[(int) Ticks.numberAt(rememberMicros + 2 * ACKNOWLEDGEMENT_TIMEOUT_MICROS)];
    }

    long roundTripMicros() {
        return Math.min(LONGEST_ROUND_TRIP_MICROS, connection.roundTripMicros());
    }

    enum Encoding {
        BASELINE,
        DELTA,
        KEYFRAME,
        SKIP
    }

    /** TCP would deliver stale snapshots in order, so a client that is behind gets none until it has caught up. */
    Encoding deliver(long number) {
        if (acknowledgedCount < sentCount
                && Ticks.dueMicros(number - sentAt(acknowledgedCount))
                        > roundTripMicros() + ACKNOWLEDGEMENT_TIMEOUT_MICROS) {
            hasPreviousSnapshot = false;
            return Encoding.SKIP;
        }
        sent[(int) (sentCount++ % sent.length)] = number;
        Encoding encoding = hasPreviousSnapshot ? Encoding.DELTA : Encoding.KEYFRAME;
        hasPreviousSnapshot = true;
        return takesBaselines ? Encoding.BASELINE : encoding;
    }

    /** The newest snapshot that the client says it has. */
    long acknowledged() {
        return acknowledged;
    }

    void acknowledge(long number, boolean asksForBaselines) {
        acknowledged = number;
        takesBaselines |= asksForBaselines;
        while (acknowledgedCount < sentCount && sentAt(acknowledgedCount) <= number) {
            acknowledgedCount++;
        }
    }

    /** Notes the view on screen, and says what is wrong with it for a shot, if anything. */
    Reason recordView(View view, long newestSnapshot) {
        if (view.to() > newestSnapshot) {
            return Reason.VIEW_IN_FUTURE;
        }
        if (view.steps() < latestViewSteps) {
            return Reason.VIEW_WENT_BACK;
        }
        latestViewSteps = view.steps();
        return Reason.NONE;
    }

    /** Whether the view's two snapshots were sent, and one after the other unless those between may have been lost. */
    boolean wasSent(View view) {
        long from = countBefore(view.from());
        long to = countBefore(view.to());
        return from >= 0 && to >= 0 && view.span() <= View.MAX_SPAN && (takesBaselines || to - from <= 1);
    }

    /** How many snapshots were sent before this one, or -1 if it was not sent or is forgotten. */
    private long countBefore(long number) {
        for (long i = sentCount - 1; i >= Math.max(0, sentCount - sent.length); i--) {
            if (sentAt(i) == number) {
                return i;
            }
        }
        return -1;
    }

    boolean isNewShot(long shotId) {
        boolean first = shotId > lastShot;
        lastShot = Math.max(lastShot, shotId);
        return first;
    }

    private long sentAt(long count) {
        return sent[(int) (count % sent.length)];
    }
}
