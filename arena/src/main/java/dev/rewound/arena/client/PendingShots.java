package dev.rewound.arena.client;

import dev.rewound.session.Session;
import dev.rewound.v1.ShotVerdict;
import java.util.HashMap;
import java.util.Map;

/** Numbers a session's shots and pairs them with their verdicts, which may come after the map has changed. */
final class PendingShots {
    private final Map<Long, FiredShot> waiting = new HashMap<>();
    private final Session session;
    private long lastId;

    PendingShots(Session session) {
        this.session = session;
    }

    long nextId() {
        return ++lastId;
    }

    void fired(FiredShot shot) {
        waiting.put(shot.id(), shot);
        session.tell(ArenaListener.class, listener -> listener.shotFired(shot));
    }

    void answered(ShotVerdict verdict, long localMicros) {
        FiredShot shot = waiting.remove(verdict.getId());
        if (shot != null) {
            ShotResult result = new ShotResult(shot, verdict, localMicros - shot.firedLocalMicros());
            session.tell(ArenaListener.class, listener -> listener.shotJudged(result));
        }
    }

    int unanswered() {
        return waiting.size();
    }

    /** No verdict arrives once the connection has ended. */
    void abandon() {
        waiting.clear();
    }
}
