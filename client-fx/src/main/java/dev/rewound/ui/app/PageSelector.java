package dev.rewound.ui.app;

import dev.rewound.protocol.TimerNames;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.SyncedTimer;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import java.util.Optional;

/** Which page a session's window shows, and what lies over it. It belongs to the session's thread. */
final class PageSelector implements SessionListener {
    enum Page {
        CONNECTING,
        LOBBY,
        MATCH,
        OWN_SHOTS,
        SPECTATING,
        /** The inspector, on what a spectator is watching. */
        SPECTATED_SHOTS
    }

    private final Session session;
    private Page page = Page.CONNECTING;
    private boolean spectator;
    /** Whether a match began while the player was in the inspector. */
    private boolean awaited;

    private World entered = World.getDefaultInstance();

    PageSelector(Session session) {
        this.session = session;
        session.addListener(this);
    }

    Page page() {
        return page;
    }

    void open(Page chosen) {
        page = chosen;
        awaited = false;
    }

    /** The broadcast for a spectator. For a player, the match under way or else the lobby. */
    void resume() {
        boolean onMatchMap = session.enteredWorld().map(GameMap::of).orElse(GameMap.LOBBY) != GameMap.LOBBY;
        awaited = false;
        if (session.seat().getSpectator()) {
            page = Page.SPECTATING;
        } else if (!onMatchMap || session.seat().getWaiting()) {
            page = Page.LOBBY;
        } else {
            page = Page.MATCH;
        }
    }

    @Override
    public void changed() {
        if (session.status() == Session.Status.CONNECTING) {
            page = Page.CONNECTING;
        }
    }

    @Override
    public void joined() {
        spectator = session.seat().getSpectator();
    }

    /** A switch between playing and watching leads straight into the match, if one is on. */
    @Override
    public void lobbyEvent(LobbyEvent event) {
        if (spectator != session.seat().getSpectator()) {
            spectator = !spectator;
            if (!TravelUrl.isLobby(session.lobby().getWorld())) {
                resume();
            } else if (page != Page.OWN_SHOTS) {
                open(Page.LOBBY);
            }
        }
    }

    /** Travel takes everyone along, but tears nobody away from the inspector. */
    @Override
    public void entered(World world) {
        if (page == Page.OWN_SHOTS || spectating()) {
            boolean sameWorld = world.equals(entered);
            awaited = sameWorld
                    ? awaited
                    : GameMap.of(world) != GameMap.LOBBY && !session.seat().getSpectator();
        } else if (GameMap.of(world) == GameMap.LOBBY && (page == Page.LOBBY || session.isHost())) {
            // A host who watches still has the lobby to set up.
            open(Page.LOBBY);
        } else {
            resume();
        }
        entered = world;
    }

    private boolean spectating() {
        return page == Page.SPECTATING || page == Page.SPECTATED_SHOTS;
    }

    /** Where travel leads while it is under way, except at the end of a countdown, which is worth watching instead. */
    Optional<GameMap> destination() {
        World next = session.lobby().getWorld();
        boolean travelling =
                session.enteredWorld().filter(now -> !now.equals(next)).isPresent();
        boolean watched = page == Page.LOBBY || page == Page.MATCH;
        return travelling && watched && !running(session.timer(TimerNames.COUNTDOWN))
                ? Optional.of(GameMap.of(next))
                : Optional.empty();
    }

    /** What everyone must know whatever the page, or empty. */
    String warning() {
        if (session.status() == Session.Status.RECONNECTING && destination().isEmpty()) {
            return "Connection lost. Reconnecting; your seat and score are held for a minute.";
        }
        SyncedTimer shutdown = session.timer(TimerNames.SHUTDOWN);
        if (running(shutdown)) {
            return "The server shuts down in " + TimerFace.secondsLeft(shutdown.shownMillis()) + " s.";
        }
        return awaited ? "The next match has begun. Press Esc to join it." : "";
    }

    private static boolean running(SyncedTimer timer) {
        return timer.status() == TimerState.Status.RUNNING;
    }
}
