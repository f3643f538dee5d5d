package dev.rewound.ui.app;

import dev.rewound.protocol.TimerNames;
import dev.rewound.session.Session;
import dev.rewound.session.SyncedTimer;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.World;

/** Pauses the match's timer while its host is away from the arena, which holds the bots still. For the session's thread. */
final class PracticePause {
    private static final long NONE = -1;

    private final Session session;
    private long pausedGeneration = NONE;

    PracticePause(Session session) {
        this.session = session;
    }

    /** Acts only when something has changed, so the host can still work the timer by hand. */
    void update(boolean away) {
        SyncedTimer timer = session.timer(TimerNames.MATCH);
        boolean underWay = TimerAnchors.isActive(timer.state());
        long generation = away && underWay
                ? session.enteredWorld().map(World::getGeneration).orElse(NONE)
                : NONE;
        if (generation != pausedGeneration && underWay && session.isHost()) {
            if (away) {
                timer.pause();
            } else {
                timer.resume();
            }
        }
        pausedGeneration = generation;
    }
}
