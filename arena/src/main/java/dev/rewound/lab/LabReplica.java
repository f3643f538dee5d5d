package dev.rewound.lab;

import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LabResync;
import dev.rewound.v1.LabUpdate;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;

/** A client's copy of one lab clock, kept by that clock's own method. Owned by the session's thread. */
final class LabReplica {
    private final LabStation station;
    private final LabOptions options;
    private final ByteRate bytes;

    /** What the clock should read, in server time. */
    private TimerState anchor;

    /** The resynchronised clock's own timer, in local time. */
    private TimerState ticking;

    private long replicatedMicros;

    LabReplica(LabStation station, LabOptions options, long localMicros) {
        this.station = station;
        this.options = options;
        bytes = new ByteRate(localMicros);
        replicatedMicros = options.durationMicros();
        anchor = TimerState.newBuilder().setDurationMicros(replicatedMicros).build();
        ticking = anchor;
    }

    void accept(LabUpdate update, long arrivalLocalMicros) {
        switch (update.getKindCase()) {
            case ANCHOR -> {
                anchor = update.getAnchor();
                ticking = paused()
                        ? TimerAnchors.pause(ticking, arrivalLocalMicros)
                        : TimerAnchors.resume(ticking, arrivalLocalMicros);
            }
            case REMAINING_MICROS -> replicatedMicros = update.getRemainingMicros();
            case RESYNC -> resync(update.getResync(), arrivalLocalMicros);
            case KIND_NOT_SET -> {}
        }
    }

    LabClock read(long localMicros, long serverMicros) {
        long right = TimerAnchors.remainingMicros(anchor, serverMicros);
        long shown = switch (station) {
            case EVERY_TICK, BROADCAST -> replicatedMicros;
            case RESYNC -> TimerAnchors.remainingMicros(ticking, localMicros);
            case ANCHOR -> right;
        };
        return new LabClock(
                station, options.prefix(), shown, paused(), (shown - right) / 1000.0, bytes.perSecond(localMicros));
    }

    boolean paused() {
        return anchor.getStatus() == Status.PAUSED;
    }

    ByteRate bytes() {
        return bytes;
    }

    /** The server is taken to have answered halfway through the round trip, which is this method's flaw. */
    private void resync(LabResync answer, long arrivalLocalMicros) {
        long answeredLocalMicros = arrivalLocalMicros - (arrivalLocalMicros - answer.getClientMicros()) / 2;
        long elapsed = answer.getServerMicros() - answer.getStartMicros() - answer.getPausedMicros();
        ticking = ticking.toBuilder()
                .setStatus(paused() ? Status.PAUSED : Status.RUNNING)
                .setStartMicros(answeredLocalMicros - Math.min(0, elapsed))
                .setElapsedMicros(Math.max(0, elapsed))
                .build();
    }
}
