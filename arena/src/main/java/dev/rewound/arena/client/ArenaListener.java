package dev.rewound.arena.client;

import dev.rewound.session.SessionListener;
import dev.rewound.snapshot.Frame;
import dev.rewound.v1.Damage;
import dev.rewound.v1.JudgedShot;

/** A listener of a session that plays the arena, which hears its snapshots and this player's shots too. */
public interface ArenaListener extends SessionListener {
    /** A snapshot of the current {@link ArenaClient#arena()}. */
    default void frame(Frame frame) {}

    default void shotFired(FiredShot shot) {}

    default void shotJudged(ShotResult result) {}

    /** Another player's shot, with its verdict, has killed this player. */
    default void killedBy(JudgedShot shot) {}

    /** This player was hurt. */
    default void damaged(Damage damage) {}
}
