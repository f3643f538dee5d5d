package dev.rewound.replay;

import dev.rewound.trace.TraceEvent;

/** A player's score where the trace's kills do not add up to it, as after a missing part. Later kills count on from it. */
public record ScoreEvent(@Override double timeMs, String actor, int kills, int deaths) implements TraceEvent {}
