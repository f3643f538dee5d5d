package dev.rewound.diagnosis.finding;

import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;

/** A shot's review, with the match that it belongs to. */
public record ReviewedShot(Trace trace, Review review) {}
