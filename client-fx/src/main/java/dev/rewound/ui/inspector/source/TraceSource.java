package dev.rewound.ui.inspector.source;

import dev.rewound.replay.MatchTrace;
import dev.rewound.trace.Trace;
import org.jspecify.annotations.Nullable;

/** Where the inspector's traces come from. It is started and closed on the JavaFX thread, and answers there. */
public interface TraceSource {
    /** What the screen opens on. */
    enum Opening {
        /** The disputed shot that shows the fault best. */
        CLEAREST_SHOT,
        LAST_SHOT,
        LIVE
    }

    /**
     * All of a trace so far.
     *
     * @param match differs when this trace replaces the last instead of continuing it
     * @param laterMatch whether, if it replaces the last, it is of another match, which the user may not want to see yet
     * @param savable the match, once all of it has come from a server
     * @param ownShot the index of the player's latest shot, or -1
     */
    record Delivery(
            Trace trace,
            long match,
            boolean laterMatch,
            boolean growing,
            @Nullable MatchTrace savable,
            int ownShot) {}

    interface Sink {
        void progress(double fraction);

        void deliver(Delivery delivery);

        void fail(String sentence);
    }

    String title();

    Opening opening();

    void start(Sink sink);

    void close();
}
