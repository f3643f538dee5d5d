package dev.rewound.ui.inspector.source;

import dev.rewound.open.Bookmarks;
import dev.rewound.replay.MatchTrace;
import dev.rewound.trace.Trace;
import java.util.List;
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
     * All that a source has so far.
     *
     * @param matches at least one; only files have more
     * @param match differs when these replace the last instead of continuing them
     * @param laterMatch whether, if it replaces the last, it is of another match, which the user may not want to see yet
     * @param savable the match, once all of it has come from a server
     * @param ownShot the index of the player's latest shot, or -1
     */
    record Delivery(
            List<Trace> matches,
            long match,
            boolean laterMatch,
            boolean growing,
            @Nullable MatchTrace savable,
            int ownShot) {
        public Delivery(
                Trace trace,
                long match,
                boolean laterMatch,
                boolean growing,
                @Nullable MatchTrace savable,
                int ownShot) {
            this(List.of(trace), match, laterMatch, growing, savable, ownShot);
        }

        /** The newest match. */
        public Trace trace() {
            return matches.get(matches.size() - 1);
        }
    }

    interface Sink {
        void progress(double fraction);

        /** The beginning of a long file, to show until it has been read. */
        default void preview(Delivery beginning) {}

        void deliver(Delivery delivery);

        void fail(String sentence);

        /** The bookmarks that are kept beside the files. */
        default void bookmarks(Bookmarks stored) {}
    }

    String title();

    Opening opening();

    void start(Sink sink);

    void close();
}
