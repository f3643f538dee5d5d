package dev.rewound.lobby.match;

import dev.rewound.game.GameMatch;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.game.PlayerConnection;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.MatchStatistics;
import dev.rewound.protocol.Team;
import dev.rewound.time.Scheduler;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Kill;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The lobby's side of one stay on a map other than Lobby: it ticks the game's match, tells it who comes and goes, and
 * keeps its recording in step with the lobby. On the lobby's thread.
 */
final class RunningMatch implements MatchContext {
    private final World world;
    private final LobbySettings rules;
    private final SharedLobbyState shared;
    private final TraceFollowers traces;
    private final Scheduler loop;
    private final LobbyServerListener listener;
    private final Runnable requestReview;
    private final Map<Integer, PlayerConnection> players = new LinkedHashMap<>();
    private final LongConsumer tick = this::tick;
    private final MatchStatistics statistics;
    private final GameMatch match;
    private final LongConsumer tickMatch;
    private @Nullable MatchRecording recording;
    private boolean endRequested;
    private boolean limitReached;
    private boolean finished;
    private boolean closed;

    RunningMatch(
            LobbySettings rules,
            SharedLobbyState shared,
            TraceFollowers traces,
            Scheduler loop,
            LobbyServerListener listener,
            Runnable requestReview) {
        this.world = shared.state().getWorld();
        this.rules = rules;
        this.shared = shared;
        this.traces = traces;
        this.loop = loop;
        this.listener = listener;
        this.requestReview = requestReview;
        statistics = new MatchStatistics(world);
        shared.state().getSeatsList().stream().filter(LobbyEvents::takesPart).forEach(statistics::player);
        match = shared.rules().game().start(this);
        tickMatch = match::tick;
        loop.postAt(Ticks.originMicros(world), tick);
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public LobbySettings rules() {
        return rules;
    }

    @Override
    public LobbyState lobby() {
        return shared.state();
    }

    @Override
    public Collection<PlayerConnection> players() {
        return Collections.unmodifiableCollection(players.values());
    }

    @Override
    public void score(int scorer, int victim, String hitbox) {
        if (finished || limitReached) {
            return;
        }
        int team = statistics.player(scorer).map(Seat::getTeam).orElse(0);
        shared.publish(LobbyEvent.newBuilder()
                .setKill(Kill.newBuilder()
                        .setKiller(scorer)
                        .setVictim(victim)
                        .setHitbox(hitbox)
                        .setTeam(team)
                        .setFriendly(teammates(scorer, victim))));
        int kills =
                team == 0 ? statistics.player(scorer).map(Seat::getKills).orElse(0) : lobby().getTeamKills(team - 1);
        limitReached = world.getKillLimit() > 0 && kills >= world.getKillLimit();
        if (limitReached) {
            end();
        }
    }

    /** It goes by the teams played for, since a shot can reach someone who has just begun to watch. */
    @Override
    public boolean teammates(int seat, int other) {
        return statistics
                .player(seat)
                .flatMap(one -> statistics.player(other).filter(two -> Team.together(one, two)))
                .isPresent();
    }

    @Override
    public void end() {
        if (!endRequested) {
            endRequested = true;
            requestReview.run();
        }
    }

    @Override
    public MatchLog record() {
        if (recording == null) {
            recording = new MatchRecording(traces.begin(rules), shared.state(), statistics, listener);
        }
        return recording;
    }

    MatchStatistics statistics() {
        return statistics;
    }

    boolean endRequested() {
        return endRequested;
    }

    void attach(PlayerConnection player, long nowMicros) {
        players.put(player.seat(), player);
        match.entered(player, nowMicros);
    }

    void detach(int seat) {
        if (players.remove(seat) != null) {
            match.disconnected(seat);
        }
    }

    void received(PlayerConnection player, ClientMessage message, long nowMicros) {
        match.received(player, message, nowMicros);
    }

    /** Ends play and the recording. The match is still ticked, for the results. */
    void finish() {
        if (!finished) {
            finished = true;
            match.finished();
            if (recording != null) {
                recording.finish();
            }
        }
    }

    /** The lobby is leaving the map. */
    void close() {
        closed = true;
        finish();
    }

    void observe(LobbyState before, LobbyEvent event) {
        switch (event.getKindCase()) {
            case JOINED -> playerChanged(before, event.getJoined().getId());
            case SKIN -> playerChanged(before, event.getSkin().getSeat());
            case CONNECTED -> {
                detach(event.getConnected().getSeat());
                playerChanged(before, event.getConnected().getSeat());
            }
            case ROLE -> {
                if (event.getRole().getSpectator()) {
                    detach(event.getRole().getSeat());
                }
                playerChanged(before, event.getRole().getSeat());
            }
            case LEFT -> left(before, event.getLeft());
            case KILL -> statistics.kill(event.getKill());
            default -> {}
        }
        if (recording != null) {
            recording.observe(event);
        }
    }

    private void left(LobbyState before, int seat) {
        if (statistics.player(seat).isPresent()
                || LobbyEvents.seat(before, seat)
                        .filter(gone -> !gone.getSpectator())
                        .isPresent()) {
            detach(seat);
            match.left(seat);
            playerChanged(before, seat);
        }
    }

    /** A player who has left, or now watches, stays in the match's scores as one who is not connected. */
    private void playerChanged(LobbyState before, int id) {
        LobbyEvents.seat(shared.state(), id)
                .filter(LobbyEvents::takesPart)
                .or(() -> LobbyEvents.seat(before, id)
                        .filter(LobbyEvents::takesPart)
                        .map(seat -> seat.toBuilder().clearConnected().build()))
                .ifPresent(seat -> {
                    statistics.player(seat);
                    if (recording != null) {
                        recording.player(seat);
                    }
                });
    }

    private void tick(long nowMicros) {
        if (!closed) {
            listener.tick(tickMatch, nowMicros);
            long originMicros = Ticks.originMicros(world);
            loop.postAt(originMicros + Ticks.dueMicros(Ticks.numberAt(nowMicros - originMicros) + 1), tick);
        }
    }
}
