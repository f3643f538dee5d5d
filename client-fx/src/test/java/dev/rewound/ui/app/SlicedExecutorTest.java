package dev.rewound.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class SlicedExecutorTest {
    private final Queue<Runnable> thread = new ArrayDeque<>();
    private final List<Integer> ran = new ArrayList<>();
    private long nanos;
    private final SlicedExecutor executor = new SlicedExecutor(thread::add, () -> nanos);

    @Test
    void aFrameWaitsForOneSliceOfABurstAndNoMore() {
        for (int i = 0; i < 5_000; i++) {
            int number = i;
            executor.execute(() -> {
                nanos += SlicedExecutor.SLICE_NANOS / 100;
                ran.add(number);
            });
        }
        List<Integer> doneBeforeFrame = new ArrayList<>();
        thread.add(() -> doneBeforeFrame.add(ran.size()));
        while (!thread.isEmpty()) {
            thread.remove().run();
        }

        assertThat(doneBeforeFrame).containsExactly(100);
        assertThat(ran).hasSize(5_000).isSorted();
    }

    @Test
    void aFailingTaskDoesNotStrandTheNext() {
        executor.execute(() -> {
            throw new IllegalStateException();
        });
        executor.execute(() -> ran.add(1));

        assertThatThrownBy(thread.remove()::run).isInstanceOf(IllegalStateException.class);
        thread.remove().run();
        assertThat(ran).containsExactly(1);
    }
}
