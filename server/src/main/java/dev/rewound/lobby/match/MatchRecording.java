package dev.rewound.lobby.match;

import com.google.protobuf.ByteString;
import dev.rewound.game.MatchLog;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.RateLimit;
import dev.rewound.recording.TraceLog;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.ShotVerdict;
import java.util.HashMap;
import java.util.Map;

/** Writes one match into its log: what the game gives it, and the lobby's players, scores and timers. On the lobby's thread. */
final class MatchRecording implements MatchLog {
    private final TraceLog log;
    private final LobbyServerListener listener;
    private final Map<Integer, RateLimit> loggedRefusals = new HashMap<>();

    MatchRecording(TraceLog log, LobbyState lobby, LobbyServerListener listener) {
        this.log = log;
        this.listener = listener;
        lobby.getSeatsList().forEach(seat -> logActor(lobby, seat.getId(), false));
        lobby.getTimersList().forEach(log::timer);
    }

    @Override
    public void describeGame(ByteString description) {
        log.describeGame(description);
    }

    @Override
    public void snapshot(long tick, ByteString packed, boolean keyframe) {
        log.snapshot(tick, packed, keyframe);
    }

    @Override
    public void shot(JudgedShot shot) {
        ShotVerdict verdict = shot.getVerdict();
        if (verdict.getOutcome() != ShotVerdict.Outcome.REJECTED
                || loggedRefusals
                        .computeIfAbsent(shot.getShooter(), seat -> new RateLimit(Limits.TRACED_REFUSALS))
                        .take(verdict.getReceivedMicros())) {
            log.shot(shot);
        }
        listener.judged(shot);
    }

    void observe(LobbyState before, LobbyEvent event, LobbyState after) {
        switch (event.getKindCase()) {
            case JOINED -> logActor(after, event.getJoined().getId(), false);
            case SKIN -> logActor(after, event.getSkin().getSeat(), false);
            case CONNECTED -> logActor(after, event.getConnected().getSeat(), false);
            case LEFT -> {
                loggedRefusals.remove(event.getLeft());
                logActor(before, event.getLeft(), true);
            }
            case KILL -> log.kill(event.getKill());
            case TIMER -> log.timer(event.getTimer());
            default -> {}
        }
    }

    void finish() {
        log.finish();
    }

    private void logActor(LobbyState state, int id, boolean left) {
        LobbyEvents.seat(state, id)
                .filter(seat -> !seat.getSpectator() && !seat.getWaiting())
                .ifPresent(seat ->
                        log.actor(left ? seat.toBuilder().clearConnected().build() : seat));
    }
}
