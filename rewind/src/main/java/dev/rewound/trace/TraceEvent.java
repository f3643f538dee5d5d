package dev.rewound.trace;

import org.jspecify.annotations.Nullable;

/** Something that happened in a Rewound match. Deaths and respawns in any game are read from its {@link PoseTrack}s. */
public interface TraceEvent {
    double timeMs();

    record Kill(
            @Override double timeMs,
            String killer,
            String victim,
            @Nullable String hitbox) implements TraceEvent {}
}
