package dev.rewound.replay;

import dev.rewound.trace.TraceEvent;
import dev.rewound.v1.TimerState;

/** A timer changed. Its state is in server time, in which the trace's time 0 is {@code originMicros}. */
public record TimerEvent(@Override double timeMs, TimerState state, long originMicros) implements TraceEvent {}
