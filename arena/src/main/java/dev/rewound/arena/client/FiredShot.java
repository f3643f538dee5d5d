package dev.rewound.arena.client;

import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.v1.JudgedShot;

/**
 * A shot of this client, as it left.
 *
 * @param sent muzzle, aim, view and trigger; it has no verdict
 * @param claim what the local trace found, for instant feedback
 */
public record FiredShot(long generation, JudgedShot sent, Verdict claim, long firedLocalMicros) {
    public long id() {
        return sent.getTrigger().getId();
    }

    public Ray ray() {
        return ShotWire.ray(sent);
    }
}
