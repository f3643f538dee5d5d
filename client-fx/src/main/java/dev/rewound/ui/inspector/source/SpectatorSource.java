package dev.rewound.ui.inspector.source;

import dev.rewound.session.Session;
import dev.rewound.text.UserText;
import org.jspecify.annotations.Nullable;

/** A lobby's matches, live. JavaFX thread. */
public final class SpectatorSource implements TraceSource {
    private final Session session;
    private final Workers workers;
    private @Nullable MatchFeed feed;

    public SpectatorSource(Session session, Workers workers) {
        this.session = session;
        this.workers = workers;
    }

    @Override
    public String title() {
        String title = session.lobby().getSettings().getTitle();
        int delaySeconds = session.lobby().getSettings().getSpectatorDelaySeconds();
        return (title.isEmpty() ? "Spectating" : UserText.isolated(title))
                + (delaySeconds == 0 ? "" : " (" + delaySeconds + " s delay)");
    }

    @Override
    public Opening opening() {
        return Opening.LIVE;
    }

    @Override
    public void start(Sink sink) {
        feed = new MatchFeed(session, workers, sink::deliver);
        feed.start();
    }

    @Override
    public void close() {
        if (feed != null) {
            feed.close();
        }
    }
}
