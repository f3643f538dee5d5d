package dev.rewound.ui.inspector.source;

import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.game.Delivery;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.Session;
import dev.rewound.trace.Trace;
import dev.rewound.v1.LobbyState;
import org.jspecify.annotations.Nullable;

/** The player's own shots at once, and the server's whole trace in their place once the match is over. JavaFX thread. */
public final class LastShotSource implements TraceSource, ArenaListener {
    private final OwnShots shots;
    private final Session session;
    private final Workers workers;
    private @Nullable Sink sink;
    private @Nullable MatchFeed feed;
    private long deliveries;
    private long shownMatch;

    public LastShotSource(OwnShots shots, Workers workers) {
        this.shots = shots;
        this.session = shots.session();
        this.workers = workers;
    }

    @Override
    public String title() {
        return feed == null ? "Your shots" : "Last match";
    }

    @Override
    public Opening opening() {
        return Opening.LAST_SHOT;
    }

    @Override
    public void start(Sink sink) {
        this.sink = sink;
        session.addListener(this);
        deliverOwn();
        changed();
    }

    /** The key is often pressed before the verdict on the last shot is back. */
    @Override
    public void shotJudged(ShotResult result) {
        if (feed == null) {
            deliverOwn();
        }
    }

    @Override
    public void changed() {
        if (feed == null && session.lobby().getPhase() != LobbyState.Phase.PLAYING) {
            feed = new MatchFeed(session, workers, this::deliverWhole);
            feed.start();
        }
    }

    private void deliverOwn() {
        shownMatch = shots.matchId();
        shots.trace().ifPresent(trace -> deliver(trace, false, null));
    }

    private void deliverWhole(Delivery whole) {
        if (!whole.growing()) {
            deliver(whole.trace(), whole.match() != shownMatch, whole.savable());
        }
    }

    private void deliver(Trace trace, boolean laterMatch, @Nullable MatchTrace savable) {
        String seat = Integer.toString(session.seat().getId());
        int own = trace.shots().size() - 1;
        while (own >= 0 && !seat.equals(trace.shots().get(own).shooter())) {
            own--;
        }
        if (sink != null) {
            sink.deliver(new Delivery(trace, deliveries++, laterMatch, false, savable, own));
        }
    }

    @Override
    public void close() {
        session.removeListener(this);
        if (feed != null) {
            feed.close();
        }
    }
}
