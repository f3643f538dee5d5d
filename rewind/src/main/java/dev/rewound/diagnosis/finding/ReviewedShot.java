package dev.rewound.diagnosis.finding;

import dev.rewound.geometry.Shape;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Level;
import dev.rewound.rewind.Outcome;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;

/**
 * A shot's review, with the match that it belongs to.
 *
 * @param judge which may let it pass through more than the trace says
 */
public record ReviewedShot(Trace trace, Review review, ShotJudge judge) {
    public ReviewedShot(Trace trace, Review review) {
        this(trace, review, new ShotJudge(trace, review.shot()));
    }

    public Shot shot() {
        return review.shot();
    }

    /** The same shot, judged as if it had another bullet or were fired in another level. */
    public ReviewedShot with(Bullet bullet, Level level) {
        return new ReviewedShot(trace, review, new ShotJudge(trace, shot(), bullet, level));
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
