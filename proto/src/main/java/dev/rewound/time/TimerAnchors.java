package dev.rewound.time;

import com.google.common.math.LongMath;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;

/**
 * The arithmetic of a timer kept as an anchor, in server time. A change that does not apply, such as starting a running
 * timer, returns the very state that it was given, so the caller knows that there is nothing to send.
 */
public final class TimerAnchors {

    private TimerAnchors() {}

    public static TimerState neverStarted(String name) {
        return TimerState.newBuilder().setName(name).build();
    }

    /** Carries out a member's command. The seat and its name become the owner if the command starts the timer. */
    public static TimerState apply(TimerState timer, TimerCommand command, int seat, String seatName, long nowMicros) {
        return switch (command.getAction()) {
            case START -> start(timer, command.getDurationMicros(), seat, seatName, nowMicros);
            case STOP -> stop(timer, nowMicros);
            case COMPLETE -> complete(timer, nowMicros);
            case PAUSE -> pause(timer, nowMicros);
            case RESUME -> resume(timer, nowMicros);
            case UNRECOGNIZED -> timer;
        };
    }

    /** Begins a new run, which may lie in the future. A duration of 0 or less counts up without end. */
    public static TimerState start(
            TimerState timer, long durationMicros, int owner, String ownerName, long startMicros) {
        if (isActive(timer)) {
            return timer;
        }
        return TimerState.newBuilder()
                .setName(timer.getName())
                .setRun(timer.getRun() + 1)
                .setStatus(Status.RUNNING)
                .setStartMicros(startMicros)
                .setDurationMicros(Math.max(0, durationMicros))
                .setOwner(owner)
                .setOwnerName(ownerName)
                .build();
    }

    public static TimerState stop(TimerState timer, long nowMicros) {
        return isActive(timer) ? freeze(timer, Status.STOPPED, nowMicros) : timer;
    }

    /** Ends the run as completed, at its duration or early. */
    public static TimerState complete(TimerState timer, long nowMicros) {
        return isActive(timer) ? freeze(timer, Status.COMPLETED, nowMicros) : timer;
    }

    public static TimerState pause(TimerState timer, long nowMicros) {
        return timer.getStatus() == Status.RUNNING ? freeze(timer, Status.PAUSED, nowMicros) : timer;
    }

    public static TimerState resume(TimerState timer, long nowMicros) {
        if (timer.getStatus() != Status.PAUSED) {
            return timer;
        }
        return timer.toBuilder()
                .setStatus(Status.RUNNING)
                .setStartMicros(nowMicros)
                .build();
    }

    /** Completes the timer if it has reached its duration. */
    public static TimerState settle(TimerState timer, long nowMicros) {
        return isDue(timer, nowMicros) ? complete(timer, nowMicros) : timer;
    }

    /** Whether a run is under way, paused or not. */
    public static boolean isActive(TimerState timer) {
        return timer.getStatus() == Status.RUNNING || timer.getStatus() == Status.PAUSED;
    }

    public static long elapsedMicros(TimerState timer, long nowMicros) {
        long elapsed = Math.max(0, timer.getElapsedMicros());
        if (timer.getStatus() == Status.RUNNING) {
            long sinceStart = LongMath.saturatedSubtract(nowMicros, timer.getStartMicros());
            elapsed = LongMath.saturatedAdd(elapsed, Math.max(0, sinceStart));
        }
        return timer.getDurationMicros() > 0 ? Math.min(elapsed, timer.getDurationMicros()) : elapsed;
    }

    /** Zero if the timer never started, has no end or has completed. */
    public static long remainingMicros(TimerState timer, long nowMicros) {
        if (timer.getDurationMicros() <= 0 || timer.getStatus() == Status.COMPLETED) {
            return 0;
        }
        return timer.getDurationMicros() - elapsedMicros(timer, nowMicros);
    }

    /** When the timer will reach its duration if left alone, or {@link Alarm#NEVER}. */
    public static long endMicros(TimerState timer) {
        if (timer.getStatus() != Status.RUNNING || timer.getDurationMicros() <= 0) {
            return Alarm.NEVER;
        }
        return LongMath.saturatedAdd(timer.getStartMicros(), remainingMicros(timer, timer.getStartMicros()));
    }

    private static boolean isDue(TimerState timer, long nowMicros) {
        long end = endMicros(timer);
        return end != Alarm.NEVER && nowMicros >= end;
    }

    /** Clients have already heard a timer that is due complete, so a late pause or stop cannot take that back. */
    private static TimerState freeze(TimerState timer, Status status, long nowMicros) {
        return timer.toBuilder()
                .setStatus(isDue(timer, nowMicros) ? Status.COMPLETED : status)
                .setElapsedMicros(elapsedMicros(timer, nowMicros))
                .clearStartMicros()
                .build();
    }
}
