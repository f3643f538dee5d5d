package dev.rewound.ui.inspector.source;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.trace.Trace;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the snapshots that a player received and the shots that they fired, so that the last shot opens at once and
 * shows nothing that the player was not sent anyway. It belongs to the session's thread.
 */
public final class OwnShots implements ArenaListener {
    /** A map with no match timer can be played without end. Past this many poses the trace starts afresh. */
    private static final int MOST_POSES = 2_000_000;

    private final Session session;
    private @Nullable MatchTrace match;
    private World world = World.getDefaultInstance();
    private double newestMs;
    private int poses;
    private boolean any;

    private OwnShots(Session session) {
        this.session = session;
    }

    /** Call it before the session starts. */
    public static OwnShots record(Session session) {
        OwnShots shots = new OwnShots(session);
        session.addListener(shots);
        return shots;
    }

    /** Whether the player has fired in this match, or in the last one while back in the lobby. */
    public boolean any() {
        return any;
    }

    Session session() {
        return session;
    }

    /** The {@linkplain MatchFeed#matchId id} of the match that the shots were fired in. */
    long matchId() {
        return MatchFeed.matchId(session, world.getGeneration());
    }

    Optional<Trace> trace() {
        return any && match != null ? Optional.of(match.trace()) : Optional.empty();
    }

    @Override
    public void frame(Frame frame) {
        if (match == null || !world.equals(session.lobby().getWorld()) || poses > MOST_POSES) {
            match = begin(session.lobby());
        }
        // A keyframe after a reconnection may repeat the newest snapshot.
        if (frame.timeMs() > newestMs) {
            newestMs = frame.timeMs();
            poses += frame.players().size();
            match.frame(frame);
        }
    }

    private MatchTrace begin(LobbyState lobby) {
        world = lobby.getWorld();
        newestMs = -1;
        poses = 0;
        any = false;
        return ArenaClient.beginTrace(lobby);
    }

    @Override
    public void lobbyEvent(LobbyEvent event) {
        if (match == null || !world.equals(session.lobby().getWorld())) {
            return;
        }
        if (event.hasJoined() && !event.getJoined().getSpectator()) {
            match.actor(event.getJoined());
        } else if (event.hasKill()) {
            match.kill(event.getKill());
        } else if (event.hasTimer()) {
            match.timer(event.getTimer());
        }
    }

    @Override
    public void shotJudged(ShotResult result) {
        if (match != null && result.shot().generation() == world.getGeneration()) {
            match.shot(result.judged());
            any = true;
        }
    }
}
