package dev.rewound.trace;

import dev.rewound.v1.TimerState;
import org.jspecify.annotations.Nullable;

/** Something that happened in a Rewound match. Deaths and respawns in any game are read from its {@link PoseTrack}s. */
public sealed interface TraceEvent {
    double timeMs();

    record Kill(
            @Override double timeMs,
            String killer,
            String victim,
            @Nullable String hitbox) implements TraceEvent {}

    /** A timer changed. Its state is in server time, in which the trace's time 0 is {@code originMicros}. */
    record Timer(@Override double timeMs, TimerState state, long originMicros) implements TraceEvent {}
}
