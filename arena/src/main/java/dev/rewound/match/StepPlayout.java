package dev.rewound.match;

import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import java.util.ArrayDeque;

/** What the others see of a player: their steps, played out two a snapshot however they arrived. */
final class StepPlayout {
    record Step(Body body, Aim aim, boolean fired) {}

    private static final int LONGEST_QUEUE = 8;
    private static final int SETTLED_QUEUE = 3;

    private final ArrayDeque<Step> queue = new ArrayDeque<>(LONGEST_QUEUE);
    private Step shown;
    private boolean fired;

    StepPlayout(Body body, Aim aim) {
        shown = new Step(body, aim, false);
    }

    void add(Step step) {
        if (queue.size() == LONGEST_QUEUE) {
            play();
        }
        queue.add(step);
    }

    /** The step for the next snapshot, marked as fired if any since the last one was. */
    Step next() {
        play();
        play();
        if (queue.size() > SETTLED_QUEUE) {
            play();
        }
        Step next = new Step(shown.body(), shown.aim(), fired);
        fired = false;
        return next;
    }

    private void play() {
        Step step = queue.poll();
        if (step != null) {
            shown = step;
            fired |= step.fired();
        }
    }
}
