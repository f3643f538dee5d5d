package dev.rewound.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RealTimeTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Loops loops = Loops.forServer(1);
    private final RealTime time = loops.home();

    @AfterEach
    void stop() {
        loops.stop();
    }

    @Test
    void tasksDueTogetherRunInTheOrderOfPosting() {
        List<Integer> ran = new CopyOnWriteArrayList<>();
        long due = time.nowMicros() + 20_000;
        IntStream.range(0, 500).forEach(i -> time.postAt(due, now -> ran.add(now >= due ? i : -1)));
        await().atMost(PATIENCE).until(() -> ran.size() == 500);
        assertThat(ran).isEqualTo(IntStream.range(0, 500).boxed().toList());
    }

    @Test
    void anEarlierTaskDoesNotWaitForALaterOne() {
        var ranAt = new AtomicLong();
        time.postAt(time.nowMicros() + 3_600_000_000L, ranAt::set);
        time.postAt(Long.MIN_VALUE, ranAt::set);
        await().atMost(PATIENCE).until(() -> ranAt.get() > 0);
    }

    @Test
    void spacedAlarmsHoldATaskBackUntilTheNext() {
        var spaced = new RealTime(loops, loops, 0, () -> 30_000);
        var ranAt = new AtomicLong();
        long due = spaced.nowMicros() + 5_000;
        spaced.postAt(due, first -> spaced.postAt(first + 1, ranAt::set));
        await().atMost(PATIENCE).until(() -> ranAt.get() != 0);
        assertThat(ranAt.get()).isGreaterThanOrEqualTo(due + 30_000);
    }

    @Test
    void aTaskThatThrowsStopsNoOther() {
        var ranAt = new AtomicLong();
        var quiet = RealTime.on(task -> loops.execute(() -> {
            try {
                task.run();
            } catch (IllegalStateException expected) {
                // An event loop would log it.
            }
        }));
        long due = quiet.nowMicros() + 5_000;
        quiet.postAt(due, now -> {
            throw new IllegalStateException();
        });
        quiet.postAt(due, ranAt::set);
        await().atMost(PATIENCE).until(() -> ranAt.get() != 0);
    }

    @Test
    void aStoppedLoopDropsTasksQuietly() {
        loops.stop();
        assertThatNoException().isThrownBy(() -> {
            time.post(now -> {});
            time.postAt(0, now -> {});
        });
    }
}
