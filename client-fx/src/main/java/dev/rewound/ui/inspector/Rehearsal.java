package dev.rewound.ui.inspector;

import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Opens the sample once with nobody looking, so that the first real opening finds its code linked and compiled. JavaFX
 * lets any thread build nodes that are in no window. Styling and layout share state with its own thread, and are left out.
 */
public final class Rehearsal {
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private Rehearsal() {}

    /** Returns at once, and does nothing the second time. */
    public static void start() {
        if (!STARTED.getAndSet(true)) {
            Workers.BACKGROUND.worker().execute(Rehearsal::run);
        }
    }

    /** All on the calling thread. Returns what the stage would have shown. */
    static Staging run() {
        Workers here = new Workers(Runnable::run, nanos -> nanos == 0 ? Runnable::run : task -> {});
        Inspector inspector = new Inspector(FileSource.sample(here), here, null, () -> {});
        inspector.close();
        return Staging.of(inspector.model, 400);
    }
}
