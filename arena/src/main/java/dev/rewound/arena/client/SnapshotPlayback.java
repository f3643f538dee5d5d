package dev.rewound.arena.client;

import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses the view on screen. It plays the snapshots just late enough that nearly all have arrived when they are
 * needed, which it learns from their arrival times alone, and it changes that delay by playing a little fast or slow.
 * While snapshots are being lost it plays one snapshot later still, so that it can blend across a gap.
 */
final class SnapshotPlayback {
    private static final int SAMPLES = 64;
    private static final int SAMPLES_PER_PLAN = 8;
    private static final double ON_TIME_SHARE = 0.95;
    private static final long MARGIN_MICROS = Ticks.dueMicros(1) + 4_000;

    /** Waiting longer for late snapshots would spend the server's rewind window on them. */
    private static final long MOST_JITTER_MICROS = 150_000;

    /** Two gaps within this many snapshots mean that more will come. */
    private static final int LOSS_MEMORY = 5 * Ticks.PER_SECOND;

    private static final double SLEW = 0.1;
    private static final long JUMP_MICROS = 300_000;

    /** Local arrival time less the snapshot's own time, as a ring. The clocks' offset is part of each. */
    private final long[] transits = new long[SAMPLES];

    private long received;
    private long newest;
    private long lastGap = -LOSS_MEMORY;
    private long gapBeforeLast = -LOSS_MEMORY;
    private long usualTransit;
    private long plannedLag;
    private long lag;
    private long lookedLocalMicros;
    private View view = View.holding(0);

    void arrived(long snapshot, long localMicros) {
        if (received > 0 && snapshot > newest + 1) {
            gapBeforeLast = lastGap;
            lastGap = snapshot;
        }
        newest = snapshot;
        transits[(int) (received++ % SAMPLES)] = localMicros - Ticks.dueMicros(snapshot);
        if (received < SAMPLES_PER_PLAN || received % SAMPLES_PER_PLAN == 0) {
            plan();
        }
        if (received == 1) {
            lag = plannedLag;
            lookedLocalMicros = localMicros;
            view = View.holding(snapshot);
        }
    }

    private void plan() {
        long[] sorted = Arrays.copyOf(transits, (int) Math.min(received, SAMPLES));
        Arrays.sort(sorted);
        long late = Math.min(sorted[(int) (sorted.length * ON_TIME_SHARE)], sorted[0] + MOST_JITTER_MICROS);
        usualTransit = Math.min(late, sorted[sorted.length / 2]);
        plannedLag = late + MARGIN_MICROS + (newest - gapBeforeLast < LOSS_MEMORY ? Ticks.dueMicros(1) : 0);
    }

    /** How far behind the newest snapshot the others are drawn. */
    long delayMicros() {
        return Math.max(0, lag - usualTransit);
    }

    View view() {
        return view;
    }

    /** Moves the view on, never back, and never beyond the newest of these frames. */
    void look(List<Frame> frames, long localMicros) {
        long most = (long) (Math.max(0, localMicros - lookedLocalMicros) * SLEW);
        long gap = plannedLag - lag;
        lag += Math.abs(gap) > JUMP_MICROS ? gap : Math.max(-most, Math.min(most, gap));
        lookedLocalMicros = localMicros;
        View next = viewAt(frames, Ticks.numberAt((localMicros - lag) * View.STEPS));
        if (next.steps() > view.steps()) {
            view = next;
        }
    }

    private static View viewAt(List<Frame> frames, long steps) {
        int index = frames.size() - 1;
        while (index > 0 && frames.get(index).number() * View.STEPS > steps) {
            index--;
        }
        long from = frames.get(index).number();
        long span = index + 1 == frames.size() ? 0 : frames.get(index + 1).number() - from;
        long into = steps - from * View.STEPS;
        return span == 0 || span > View.MAX_SPAN || into < 0
                ? View.holding(from)
                : new View(from, (int) span, (int) (into / span));
    }
}
