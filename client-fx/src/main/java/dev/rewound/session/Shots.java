package dev.rewound.session;

import dev.rewound.v1.ShotVerdict;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Numbers a session's shots and pairs them with their verdicts, which may come after the map has changed. */
final class Shots {
    private final Map<Long, FiredShot> waiting = new HashMap<>();
    private long lastId;

    long nextId() {
        return ++lastId;
    }

    void fired(FiredShot shot) {
        waiting.put(shot.id(), shot);
    }

    Optional<ShotResult> answered(ShotVerdict verdict, long localMicros) {
        return Optional.ofNullable(waiting.remove(verdict.getId()))
                .map(shot -> new ShotResult(shot, verdict, localMicros - shot.firedLocalMicros()));
    }

    int unanswered() {
        return waiting.size();
    }

    /** The answers went with the connection. */
    void abandon() {
        waiting.clear();
    }
}
