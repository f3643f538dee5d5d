package dev.rewound.arena.client;

import dev.rewound.arena.ArenaGame;
import dev.rewound.game.ClientContext;
import dev.rewound.game.GameClient;
import dev.rewound.lab.ClockLab;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The client half of the shooter and the clock lab, for one session and on its thread. */
public final class ArenaClient implements GameClient {
    private final Session session;
    private final PendingShots shots;
    private @Nullable Arena arena;
    private @Nullable ClockLab lab;

    private ArenaClient(Session session) {
        this.session = session;
        this.shots = new PendingShots(session);
    }

    /** The session's client half. The first call makes the session play the arena, so it comes before the session starts. */
    public static ArenaClient of(Session session) {
        if (session.gameClient().isEmpty()) {
            session.play(ArenaGame.RULES.game(), new ArenaClient(session));
        }
        return (ArenaClient) session.gameClient().orElseThrow();
    }

    /** A trace of the lobby's running match with its players and timers, for the frames that a player receives. */
    public static MatchTrace beginTrace(LobbyState lobby) {
        World world = lobby.getWorld();
        LobbySettings played = ArenaGame.RULES.played(lobby);
        MatchTrace fresh = new MatchTrace();
        fresh.header(MatchHeader.newBuilder()
                .setWorld(world)
                .setRule(played.getRule())
                .setRewindWindowMs(played.getRewindWindowMs())
                .build());
        lobby.getSeatsList().stream().filter(seat -> !seat.getSpectator()).forEach(fresh::actor);
        lobby.getTimersList().forEach(fresh::timer);
        return fresh;
    }

    /** Present for a connected player on any map but Lobby, from the moment that travel there is announced. */
    public Optional<Arena> arena() {
        return Optional.ofNullable(arena);
    }

    /** Present with the arena on the ClockLab map. */
    public Optional<ClockLab> clockLab() {
        return Optional.ofNullable(lab);
    }

    /** Shots whose verdicts are still to come. */
    public int unansweredShots() {
        return shots.unanswered();
    }

    @Override
    public void load(ClientContext context, long localMicros) {
        arena = new Arena(context, shots, localMicros);
        lab = arena.map() == GameMap.CLOCK_LAB ? new ClockLab(context, localMicros) : null;
    }

    @Override
    public void unload() {
        arena = null;
        lab = null;
    }

    @Override
    public void disconnected() {
        shots.abandon();
    }

    @Override
    public void received(ClientContext server, ServerMessage message, long arrivalLocalMicros) {
        Arena loaded = Objects.requireNonNull(arena);
        if (message.hasSnapshot() || message.hasData()) {
            Frame frame = message.hasData()
                    ? loaded.onBaselineSnapshot(message.getData(), arrivalLocalMicros)
                    : loaded.onChainedSnapshot(message.getSnapshot(), arrivalLocalMicros);
            if (frame != null) {
                session.tell(ArenaListener.class, listener -> listener.frame(frame));
            }
        } else if (message.hasPlacement()) {
            loaded.onPlacement(message.getPlacement());
        } else if (message.hasVerdict()) {
            shots.answered(message.getVerdict(), arrivalLocalMicros);
        } else if (message.hasKilledBy()) {
            session.tell(ArenaListener.class, listener -> listener.killedBy(message.getKilledBy()));
        } else if (message.hasDamage()) {
            session.tell(ArenaListener.class, listener -> listener.damaged(message.getDamage()));
        } else if (message.hasLab() && lab != null) {
            lab.received(message, arrivalLocalMicros);
        }
    }

    @Override
    public void receivedLate(ServerMessage message, long arrivalLocalMicros) {
        if (message.hasVerdict()) {
            shots.answered(message.getVerdict(), arrivalLocalMicros);
        }
    }

    @Override
    public void advance(long localMicros) {
        Objects.requireNonNull(arena).advance(localMicros);
        if (lab != null) {
            lab.advance(localMicros);
        }
    }

    @Override
    public long nextWakeMicros() {
        return Objects.requireNonNull(arena).nextInputLocalMicros();
    }
}
