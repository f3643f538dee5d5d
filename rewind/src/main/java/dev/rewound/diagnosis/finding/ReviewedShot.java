package dev.rewound.diagnosis.finding;

import dev.rewound.geometry.Shape;
import dev.rewound.rewind.Outcome;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;

/** A shot's review, with the match that it belongs to. */
public record ReviewedShot(Trace trace, Review review) {
    public Shot shot() {
        return review.shot();
    }

    public ShotJudge judge() {
        return new ShotJudge(trace, shot());
    }

    /** Whether the server refused it. */
    public boolean refused() {
        return review.server() != null && review.server().outcome() == Outcome.REJECTED;
    }

    /** Whether the trace can say if it met a wall. */
    public boolean levelKnown() {
        return !trace.obstacles().isEmpty() || shot().blockedAt() != Shape.NEVER;
    }
}
