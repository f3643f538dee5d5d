package dev.rewound.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TimerAnchorsTest {
    private final TimerState fresh = TimerAnchors.neverStarted("round");
    private final TimerState running = TimerAnchors.start(fresh, 1_000, 7, "Ada", 5_000);

    @Test
    void aTimerThatNeverStartedReadsZeroAndIgnoresAllButStart() {
        assertThat(TimerAnchors.elapsedMicros(fresh, 9_000)).isZero();
        assertThat(TimerAnchors.remainingMicros(fresh, 9_000)).isZero();
        for (Action action : new Action[] {Action.STOP, Action.COMPLETE, Action.PAUSE, Action.RESUME}) {
            TimerCommand command = TimerCommand.newBuilder().setAction(action).build();
            assertThat(TimerAnchors.apply(fresh, command, 1, "Bo", 9_000)).isSameAs(fresh);
        }
    }

    @Test
    void startingARunUnderWayDoesNothing() {
        TimerState paused = TimerAnchors.pause(running, 5_100);
        assertThat(TimerAnchors.start(running, 50, 8, "Bo", 5_200)).isSameAs(running);
        assertThat(TimerAnchors.start(paused, 50, 8, "Bo", 5_200)).isSameAs(paused);
    }

    @Test
    void aRestartIsANewRunWithANewOwner() {
        TimerState again = TimerAnchors.start(TimerAnchors.stop(running, 5_300), 50, 8, "Bo", 6_000);
        assertThat(again.getRun()).isEqualTo(running.getRun() + 1);
        assertThat(again.getOwnerName()).isEqualTo("Bo");
        assertThat(TimerAnchors.elapsedMicros(again, 6_010)).isEqualTo(10);
    }

    @Test
    void aPauseExtendsTheRun() {
        TimerState paused = TimerAnchors.pause(running, 5_300);
        assertThat(TimerAnchors.remainingMicros(paused, 99_000)).isEqualTo(700);
        assertThat(TimerAnchors.endMicros(paused)).isEqualTo(Alarm.NEVER);
        assertThat(TimerAnchors.endMicros(TimerAnchors.resume(paused, 8_000))).isEqualTo(8_700);
    }

    @Test
    void aStartInTheFutureShowsTheWholeDurationUntilThen() {
        assertThat(TimerAnchors.remainingMicros(running, 0)).isEqualTo(1_000);
        assertThat(TimerAnchors.endMicros(running)).isEqualTo(6_000);
    }

    @Test
    void theFinalElapsedTimeStaysAfterAStopOrAnEarlyCompletion() {
        assertThat(TimerAnchors.elapsedMicros(TimerAnchors.stop(running, 5_400), 99_000))
                .isEqualTo(400);
        TimerState completed = TimerAnchors.complete(running, 5_400);
        assertThat(TimerAnchors.elapsedMicros(completed, 99_000)).isEqualTo(400);
        assertThat(TimerAnchors.remainingMicros(completed, 99_000)).isZero();
    }

    @Test
    void itCompletesAtItsDurationAndALatePauseCannotUndoThat() {
        assertThat(TimerAnchors.settle(running, 5_999)).isSameAs(running);
        assertThat(TimerAnchors.settle(running, 6_000).getStatus()).isEqualTo(Status.COMPLETED);
        assertThat(TimerAnchors.pause(running, 6_001).getStatus()).isEqualTo(Status.COMPLETED);
    }

    @Test
    void aNegativeDurationCountsUpWithoutEnd() {
        TimerState endless = TimerAnchors.start(fresh, -5, 7, "Ada", 0);
        assertThat(TimerAnchors.settle(endless, Long.MAX_VALUE)).isSameAs(endless);
        assertThat(TimerAnchors.elapsedMicros(endless, 1L << 50)).isEqualTo(1L << 50);
        assertThat(TimerAnchors.remainingMicros(endless, 10)).isZero();
    }

    @Property(seed = "1", tries = 500)
    void noReadingGoesNegativeOrOverflows(
            @ForAll long start, @ForAll long elapsed, @ForAll long duration, @ForAll long now) {
        TimerState timer = running.toBuilder()
                .setStartMicros(start)
                .setElapsedMicros(elapsed)
                .setDurationMicros(duration)
                .build();
        assertThat(TimerAnchors.elapsedMicros(timer, now)).isNotNegative();
        assertThat(TimerAnchors.remainingMicros(timer, now)).isBetween(0L, Math.max(0, duration));
        assertThat(TimerAnchors.endMicros(timer)).isGreaterThanOrEqualTo(start);
    }
}
