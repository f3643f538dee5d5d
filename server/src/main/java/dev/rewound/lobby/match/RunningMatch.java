package dev.rewound.lobby.match;

import com.google.protobuf.ByteString;
import dev.rewound.lab.Lab;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.match.Match;
import dev.rewound.match.MatchListener;
import dev.rewound.peer.Peer;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.LobbyRules;
import dev.rewound.protocol.RateLimit;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.recording.TraceLog;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.LabCommand;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.world.GameMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One stay on a map other than Lobby: it ticks the match, and writes what happens into the trace. Whatever else lives
 * on a map belongs here, since it then begins and ends with it. On the lobby's thread.
 */
final class RunningMatch implements MatchListener {
    private final SharedLobbyState ledger;
    private final Scheduler loop;
    private final LobbyServerListener listener;
    private final TraceLog log;
    private final Match match;
    private final @Nullable Lab lab;
    private final LongConsumer advance;
    private final LongConsumer tick = this::tick;
    private final Map<Integer, RateLimit> tracedRefusals = new HashMap<>();
    private boolean ended;

    RunningMatch(TravelUrl url, TraceLog log, SharedLobbyState ledger, Scheduler loop, LobbyServerListener listener) {
        this.ledger = ledger;
        this.loop = loop;
        this.listener = listener;
        this.log = log;
        MatchHeader header = log.header();
        long windowMicros = TimeUnit.MILLISECONDS.toMicros(header.getRewindWindowMs());
        match = new Match(header.getWorld(), url.map(), LobbyRules.rule(header.getRule()), windowMicros, this);
        lab = url.map() == GameMap.CLOCK_LAB ? new Lab(header.getWorld()) : null;
        advance = match::advance;
    }

    void begin() {
        ledger.players().forEach(log::actor);
        ledger.state().getTimersList().forEach(log::timer);
        loop.postAt(match.nextSnapshotMicros(), tick);
    }

    Match match() {
        return match;
    }

    void attach(int seat, Peer peer, long nowMicros) {
        match.attach(seat, peer, nowMicros);
        if (lab != null) {
            lab.attach(seat, peer);
        }
    }

    void detach(int seat) {
        match.detach(seat);
        if (lab != null) {
            lab.detach(seat);
        }
    }

    void labCommand(int seat, LabCommand command, long nowMicros) {
        if (lab == null) {
            throw Refusals.badRequest("This map has no clocks to work.");
        }
        lab.command(seat, command, match.position(seat), nowMicros);
    }

    void finish() {
        match.finish();
        log.finish();
    }

    void end() {
        finish();
        ended = true;
    }

    /** Keeps the match and the trace in step with the lobby. */
    void observe(LobbyState before, LobbyEvent event) {
        switch (event.getKindCase()) {
            case JOINED -> logActor(ledger.state(), event.getJoined().getId(), false);
            case SKIN -> logActor(ledger.state(), event.getSkin().getSeat(), false);
            case CONNECTED -> {
                detach(event.getConnected().getSeat());
                logActor(ledger.state(), event.getConnected().getSeat(), false);
            }
            case LEFT -> {
                detach(event.getLeft());
                match.remove(event.getLeft());
                tracedRefusals.remove(event.getLeft());
                logActor(before, event.getLeft(), true);
            }
            case TIMER -> log.timer(event.getTimer());
            default -> {}
        }
    }

    @Override
    public void snapshot(long number, ByteString packed, boolean keyframe) {
        log.snapshot(number, packed, keyframe);
    }

    @Override
    public void judged(JudgedShot shot) {
        ShotVerdict verdict = shot.getVerdict();
        if (verdict.getOutcome() != ShotVerdict.Outcome.REJECTED
                || tracedRefusals
                        .computeIfAbsent(shot.getShooter(), seat -> new RateLimit(Limits.TRACED_REFUSALS))
                        .take(verdict.getReceivedMicros())) {
            log.shot(shot);
        }
        listener.judged(shot);
    }

    @Override
    public void killed(Kill kill) {
        log.kill(kill);
        ledger.publish(LobbyEvent.newBuilder().setKill(kill));
    }

    private void tick(long nowMicros) {
        if (!ended) {
            listener.tick(advance, nowMicros);
            if (lab != null) {
                lab.tick(nowMicros);
            }
            loop.postAt(match.nextSnapshotMicros(), tick);
        }
    }

    private void logActor(LobbyState state, int id, boolean left) {
        LobbyEvents.seat(state, id)
                .filter(seat -> !seat.getSpectator() && !seat.getWaiting())
                .ifPresent(seat ->
                        log.actor(left ? seat.toBuilder().clearConnected().build() : seat));
    }
}
