package dev.rewound.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.time.Alarm;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SyncedTimerTest {
    private static final long SECOND = 1_000_000;

    private long now;
    private final List<TimerCommand> sent = new ArrayList<>();
    private final SyncedTimer timer = new SyncedTimer("round", () -> now, sent::add, unused -> {});
    private final Ear ear = new Ear();
    private final TimerState running = TimerAnchors.start(timer.state(), 10 * SECOND + 7, 3, "Ada", 0);

    @BeforeEach
    void listen() {
        timer.addListener(ear);
    }

    @Test
    void commandsGoToTheServerAndChangeNothingUntilItAnswers() {
        timer.start(Duration.ofSeconds(Long.MAX_VALUE));
        timer.pause();
        timer.resume();
        timer.complete();
        timer.stop();
        assertThat(sent)
                .extracting(TimerCommand::getAction)
                .containsExactly(Action.START, Action.PAUSE, Action.RESUME, Action.COMPLETE, Action.STOP);
        assertThat(sent.get(0).getDurationMicros()).isEqualTo(Long.MAX_VALUE);
        assertThat(timer.status()).isEqualTo(Status.NEVER_STARTED);
        assertThat(List.of(timer.elapsedMillis(), timer.remainingMillis(), timer.shownMillis()))
                .containsOnly(0L);
    }

    @Test
    void listenersHearEachChangeInOrder() {
        timer.accept(running);
        timer.accept(TimerAnchors.pause(timer.state(), 0));
        timer.accept(TimerAnchors.resume(timer.state(), 0));
        timer.accept(TimerAnchors.stop(timer.state(), 2 * SECOND));
        assertThat(ear.events).containsExactly("started", "paused", "resumed", "stopped");
        assertThat(ear.updates).containsExactly(0L, 0L, 0L, 2_000L);
        assertThat(timer.elapsedSeconds()).isEqualTo(2);
    }

    @Test
    void aRepeatedStateIsOnlyHeardAsReceived() {
        timer.accept(running);
        timer.accept(running);
        assertThat(ear.states).isEqualTo(2);
        assertThat(ear.events).containsExactly("started");
        assertThat(ear.updates).hasSize(1);
    }

    @Test
    void lateJoinerSeesThePausedTimer() {
        now = 60 * SECOND;
        timer.accept(TimerAnchors.pause(running, 4 * SECOND));
        Ear later = new Ear();
        timer.addListener(later);
        assertThat(ear.events).containsExactly("started", "paused").isEqualTo(later.events);
        assertThat(timer.elapsedMillis()).isEqualTo(4_000);
    }

    @Test
    void aRunThatEndedBeforeJoiningIsReadableButSilent() {
        timer.accept(TimerAnchors.complete(running, 4 * SECOND));
        assertThat(ear.events).isEmpty();
        assertThat(timer.elapsedMillis()).isEqualTo(4_000);
        assertThat(timer.remainingSeconds()).isZero();
    }

    @Test
    void aStopAndRestartThatArriveAsOneStateAreANewStart() {
        timer.accept(running);
        now = 5 * SECOND;
        assertThat(timer.shownMillis()).isEqualTo(5_001);
        timer.accept(TimerAnchors.start(TimerAnchors.stop(running, now), 9 * SECOND, 4, "Bo", now));
        assertThat(ear.events).containsExactly("started", "started");
        assertThat(timer.shownMillis()).isEqualTo(9_000);
    }

    @Test
    void itUpdatesFourTimesASecondAndCompletesOnceExactlyAtZero() {
        timer.accept(running);
        while (timer.nextWakeMicros() != Alarm.NEVER) {
            assertThat(ear.events).doesNotContain("completed");
            now = timer.nextWakeMicros();
            timer.advance();
        }
        assertThat(now).isEqualTo(10 * SECOND + 7);
        assertThat(ear.updates).startsWith(0L, 250L, 500L).hasSize(42);
        assertThat(ear.events).containsExactly("started", "completed");
        timer.accept(TimerAnchors.settle(running, now));
        assertThat(ear.events).containsExactly("started", "completed");
        assertThat(sent).isEmpty();
    }

    @Test
    void afterAPauseOfTheClientItCatchesUpWithOneUpdate() {
        timer.accept(running);
        now = 5 * SECOND;
        timer.advance();
        timer.advance();
        assertThat(ear.updates).containsExactly(0L, 5_000L);
    }

    @Test
    void itHoldsStillWhenTheEstimateStepsBack() {
        timer.accept(running);
        now = 2 * SECOND;
        assertThat(timer.elapsedMillis()).isEqualTo(2_000);
        now -= 30_000;
        assertThat(timer.elapsedMillis()).isEqualTo(2_000);
    }

    @Test
    void lateWordOfAPauseSettlesTheValueButNeverTurnsTheFaceBack() {
        timer.accept(TimerAnchors.start(timer.state(), 0, 3, "Ada", 0));
        now = 2_250_000;
        assertThat(timer.shownMillis()).isEqualTo(2_250);
        timer.accept(TimerAnchors.pause(timer.state(), 2 * SECOND));
        assertThat(timer.elapsedMillis()).isEqualTo(2_000);
        assertThat(timer.shownMillis()).isEqualTo(2_250);
        timer.accept(TimerAnchors.resume(timer.state(), now));
        now += SECOND;
        assertThat(timer.shownMillis()).isEqualTo(3_000);
    }

    @Test
    void aPauseThatCrossesZeroOnTheWayIsHeardButTheRunCompletesOnlyOnce() {
        timer.accept(running);
        now = 11 * SECOND;
        timer.advance();
        timer.accept(TimerAnchors.pause(running, 10 * SECOND));
        assertThat(timer.status()).isEqualTo(Status.PAUSED);
        timer.accept(TimerAnchors.resume(timer.state(), now));
        now += SECOND;
        timer.advance();
        assertThat(ear.events).containsExactly("started", "completed", "paused", "resumed");
        assertThat(timer.status()).isEqualTo(Status.COMPLETED);
    }

    @Test
    void aRunningTimerThatTheServerNoLongerHasIsHeardStopped() {
        timer.accept(running);
        timer.accept(TimerAnchors.neverStarted("round"));
        assertThat(ear.events).containsExactly("started", "stopped");
        assertThat(timer.nextWakeMicros()).isEqualTo(Alarm.NEVER);
    }

    private static final class Ear implements TimerListener {
        final List<String> events = new ArrayList<>();
        final List<Long> updates = new ArrayList<>();
        int states;

        @Override
        public void started(SyncedTimer timer) {
            events.add("started");
        }

        @Override
        public void stopped(SyncedTimer timer) {
            events.add("stopped");
        }

        @Override
        public void completed(SyncedTimer timer) {
            events.add("completed");
        }

        @Override
        public void paused(SyncedTimer timer) {
            events.add("paused");
        }

        @Override
        public void resumed(SyncedTimer timer) {
            events.add("resumed");
        }

        @Override
        public void updated(SyncedTimer timer) {
            updates.add(timer.lastElapsedMillis());
        }

        @Override
        public void stateReceived(SyncedTimer timer) {
            states++;
        }
    }
}
