package dev.rewound.lobby.match;

import com.google.protobuf.ByteString;
import dev.rewound.game.MatchLog;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.MatchStatistics;
import dev.rewound.protocol.RateLimit;
import dev.rewound.recording.TraceLog;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ShotVerdict;
import java.util.HashMap;
import java.util.Map;

/** Writes one match into its log: what the game gives it, and the lobby's players, scores and timers. On the lobby's thread. */
final class MatchRecording implements MatchLog {
    private final TraceLog log;
    private final MatchStatistics statistics;
    private final LobbyServerListener listener;
    private final Map<Integer, RateLimit> loggedRefusals = new HashMap<>();

    MatchRecording(TraceLog log, LobbyState lobby, MatchStatistics statistics, LobbyServerListener listener) {
        this.statistics = statistics;
        this.log = log;
        this.listener = listener;
        lobby.getSeatsList().stream().filter(LobbyEvents::takesPart).forEach(log::actor);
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
        statistics.shot(shot);
        listener.judged(shot);
    }

    void player(Seat seat) {
        log.actor(seat);
    }

    void observe(LobbyEvent event) {
        switch (event.getKindCase()) {
            case LEFT -> loggedRefusals.remove(event.getLeft());
            case KILL -> log.kill(event.getKill());
            case TIMER -> log.timer(event.getTimer());
            default -> {}
        }
    }

    void finish() {
        log.finish(statistics.result());
    }
}
