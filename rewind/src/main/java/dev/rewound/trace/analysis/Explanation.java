package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.LoggedScene;
import dev.rewound.trace.Review;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Tells one shot: first what the game made of it, then who saw it otherwise, then why. Used once. */
final class Explanation {
    private final ShotStudy study;
    private final Trace trace;
    private final Review review;
    private final Shot shot;
    private final Reviewer reviewer;
    private final LoggedScene seen;
    private final @Nullable LoggedScene rewound;
    private final Verdict official;
    private final StringJoiner text = new StringJoiner(" ");

    Explanation(ShotStudy study) {
        this.study = study;
        this.trace = study.trace();
        this.review = study.review();
        this.shot = review.shot();
        this.reviewer = new Reviewer(trace, shot);
        this.seen = study.seen();
        this.rewound = study.rewound();
        this.official = shot.recorded() != null ? shot.recorded() : review.verdict();
    }

    String text() {
        outcome();
        disagreements();
        if (official.outcome() != Outcome.REJECTED && review.verdict().outcome() != Outcome.REJECTED) {
            rewind();
        }
        scenes();
        cover();
        guess();
        pellets();
        return text.toString();
    }

    private void outcome() {
        if (official.outcome() == Outcome.REJECTED) {
            text.add("Rejected: " + refusal(official) + ".");
        } else if (shot.recorded() != null && rewound != null && bearsOut(rewound)) {
            text.add(outcomeIn(rewound));
        } else if (bearsOut(seen)) {
            text.add(outcomeIn(seen));
        } else {
            text.add("The server's result was " + Words.result(trace, official) + ".");
        }
    }

    private boolean bearsOut(LoggedScene sight) {
        return !Review.differ(reviewer.judge(sight), official);
    }

    private String refusal(Verdict verdict) {
        Double rewindMs = review.rewindMs();
        if (Reviewer.VIEW_TOO_OLD.equals(verdict.reason())
                && rewindMs != null
                && rewindMs > trace.header().maxRewindMs()) {
            return "the shooter saw " + Words.ms(Math.ceil(rewindMs)) + " back, and the server rewinds at most "
                    + Words.ms(trace.header().maxRewindMs());
        }
        if (Reviewer.VIEW_IN_FUTURE.equals(verdict.reason()) && rewindMs != null && rewindMs < 0) {
            return "it named a view " + Words.ms(Math.ceil(-rewindMs)) + " after its own arrival";
        }
        return Words.reason(verdict.reason());
    }

    private String outcomeIn(LoggedScene sight) {
        Verdict verdict = reviewer.judge(sight);
        double distance = requireNonNullElse(verdict.distance(), 0.0);
        if (verdict.actor() != null) {
            return "Hit " + Words.part(trace, verdict.actor(), verdict.hitbox()) + " at "
                    + Words.length(trace, distance) + ".";
        }
        if (verdict.outcome() == Outcome.BLOCKED) {
            Approach behind = requireNonNull(Approach.nearest(sight, null));
            return "Blocked by "
                    + requireNonNullElse(new SceneObstacles(trace, sight).blocking(sight.ray(), distance), "the level")
                    + (distance == 0
                            ? ", which the muzzle was inside,"
                            : " after " + Words.length(trace, distance) + ",")
                    + " on its way to " + Words.part(trace, behind.actor(), behind.hitbox()) + ".";
        }
        Approach nearest = study.approach(sight);
        if (nearest == null) {
            return "Missed: " + (study.target() == null ? "nobody was" : trace.name(study.target()) + " was not")
                    + " there.";
        }
        return "Missed " + Words.part(trace, nearest.actor(), nearest.hitbox()) + " by "
                + Words.length(trace, nearest.gap()) + ".";
    }

    private void disagreements() {
        Verdict verdict = review.verdict();
        boolean refused = verdict.outcome() == Outcome.REJECTED;
        Verdict asSeen = refused ? reviewer.judge(seen) : verdict;
        if (refused && official.outcome() != Outcome.REJECTED) {
            text.add("It should have been rejected: " + refusal(verdict) + ".");
        } else if (Review.differ(official, asSeen)) {
            String view = shot.seen() != null || shot.timing().view() != null
                    ? "On the shooter's screen it was "
                    : "Judged again, it is ";
            text.add(view + Words.result(trace, asSeen) + ".");
        }
        if (shot.claimed() != null && Review.differ(shot.claimed(), asSeen)) {
            text.add("The client claimed " + Words.result(trace, shot.claimed())
                    + ", which the trace does not bear out.");
        }
    }

    private void rewind() {
        Double viewMs = review.rewindMs();
        Double receivedMs = shot.timing().receivedMs();
        Moment server = study.serverMoment();
        if (viewMs == null || receivedMs == null || shot.timing().view() == null) {
            return;
        }
        if (server == null || rewound == null) {
            text.add("The shooter saw " + Words.ms(viewMs) + " back.");
            return;
        }
        double serverMs = receivedMs - server.timeMs();
        String rewind = (study.estimated() ? "Going by all its verdicts, the server" : "The server") + " rewound "
                + Words.ms(serverMs);
        Double moved = targetMoved(rewound);
        if (Math.round(serverMs) != Math.round(viewMs)) {
            text.add(rewind + ", but the shooter saw " + Words.ms(viewMs) + " back"
                    + (moved == null ? "." : "; the target moved " + Words.length(trace, moved) + " in between."));
        } else if (moved != null && Review.differ(official, review.verdict()) && moved > 0) {
            text.add(rewind + ", as far as the shooter saw, but between other poses, which put the target "
                    + Words.length(trace, moved) + " off.");
        } else {
            text.add(rewind + ", to just what the shooter saw.");
        }
    }

    /** How far the hitbox that was aimed at lies from where it was seen. */
    private @Nullable Double targetMoved(LoggedScene other) {
        Approach aimed = study.approach(seen);
        if (aimed == null) {
            return null;
        }
        double moved = Double.POSITIVE_INFINITY;
        for (Solid hitbox : hitboxes(seen, aimed.actor())) {
            if (hitbox.name().equals(aimed.hitbox())) {
                moved = Math.min(moved, Difference.distanceToNamesake(hitbox, hitboxes(other, aimed.actor())));
            }
        }
        return Double.isFinite(moved) ? moved : null;
    }

    private static List<Solid> hitboxes(LoggedScene sight, String actor) {
        return sight.figures().stream()
                .filter(figure -> figure.actor().equals(actor))
                .flatMap(figure -> figure.hitboxes().stream())
                .toList();
    }

    private void scenes() {
        Difference most = study.difference();
        if (most == null || rewound == null) {
            return;
        }
        double degrees = Math.toDegrees(2
                * StrictMath.asin(Math.min(
                        1, seen.ray().direction().distanceTo(rewound.ray().direction()) / 2)));
        Approach aimed = study.approach(seen);
        if (most.distance() > 0) {
            text.add("The client's scene and the server's differ most in "
                    + (most.actor() == null ? "the muzzle" : Words.part(trace, most.actor(), most.part())) + ", by "
                    + Words.length(trace, most.distance()) + ".");
        }
        if (degrees >= 0.01) {
            text.add(String.format(Locale.ROOT, "The aim differs by %.2f degrees.", degrees));
        }
        if (aimed != null && targetMoved(rewound) == null) {
            text.add("The server's scene lacks " + Words.part(trace, aimed.actor(), aimed.hitbox()) + ".");
        }
    }

    private void cover() {
        LoggedScene arrival = study.arrival();
        String victim = official.actor();
        if (arrival == null || victim == null) {
            return;
        }
        List<Solid> then = hitboxes(arrival, victim);
        if (!then.isEmpty()
                && then.stream().allMatch(new SceneObstacles(trace, arrival)::hides)
                && !hitboxes(seen, victim).stream().allMatch(new SceneObstacles(trace, seen)::hides)) {
            text.add(trace.name(victim) + " had already reached cover when the shot arrived.");
        }
    }

    private void guess() {
        if (review.rule() != Rule.PING_DELAY) {
            return;
        }
        boolean noDelay =
                shot.timing().interpolationMs() == null && trace.header().interpolationMs() == null;
        text.add("It has no viewMs, so it is judged by ping-delay, "
                + Words.ms(requireNonNullElse(review.rewindMs(), 0.0)) + " back"
                + (shot.timing().pingMs() == null ? "; it has no pingMs either, so no ping is counted" : "")
                + (noDelay ? "; the header has no interpolationMs, so no delay is counted." : "."));
    }

    private void pellets() {
        List<Shot> blast = trace.blast(shot);
        if (blast.size() > 1) {
            List<Review> reviews = blast.stream().map(trace::review).toList();
            text.add("It is one of " + Words.count(blast.size(), "pellet") + ": "
                    + reviews.stream()
                            .filter(pellet -> pellet.verdict().actor() != null)
                            .count() + " hit as the shooter saw them, and "
                    + reviews.stream().filter(Review::disputed).count() + " disputed.");
        }
    }
}
