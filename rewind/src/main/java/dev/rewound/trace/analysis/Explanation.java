package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.Review;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Puts one shot into words: first what the game made of it, then who saw it otherwise, then why. Used once. */
final class Explanation {
    private final ShotStudy study;
    private final Trace trace;
    private final Review review;
    private final Shot shot;
    private final ShotJudge judge;
    private final LoggedScene seen;
    private final @Nullable LoggedScene rewound;
    private final Verdict official;
    private final StringJoiner text = new StringJoiner(" ");

    Explanation(ShotStudy study) {
        this.study = study;
        this.trace = study.trace();
        this.review = study.review();
        this.shot = review.shot();
        this.judge = study.judge();
        this.seen = study.seen();
        this.rewound = study.rewound();
        this.official = study.official();
    }

    String text() {
        DifferenceSentences differences = new DifferenceSentences(study, seen, rewound, text);
        if (review.neverArrived()) {
            text.add("It never arrived: only the client has this shot.");
        }
        if (review.unjudged()) {
            unjudged();
        } else if (review.unconfirmed()) {
            unconfirmed();
        } else if (review.neverArrived()) {
            text.add("In the client's view: " + OutcomeSentence.of(study, seen));
            claim(review.verdict());
        } else {
            outcome();
            harmless();
            disagreements();
            if (official.outcome() != Outcome.REJECTED && review.verdict().outcome() != Outcome.REJECTED) {
                differences.rewind();
            }
            differences.scenes();
            differences.cover();
        }
        differences.rays();
        guess();
        pellets();
        return text.toString();
    }

    private void unjudged() {
        text.add("Not judged: " + Words.reason(review.verdict().reason()) + ".");
        if (review.client() != null) {
            text.add("The client claimed " + result(review.client()) + ".");
        }
        if (review.server() != null) {
            text.add("The server's result was " + result(review.server()) + ".");
        }
    }

    /** Nobody saw what Rewound finds here, so it is told only as what the trace holds. */
    private void unconfirmed() {
        boolean refused = review.verdict().outcome() == Outcome.REJECTED;
        text.add("The client and the server agree on "
                + (official.actor() == null ? "no hit" : result(official))
                + ", but the trace does not bear that out.");
        text.add("By the trace alone: "
                + (refused ? "Rejected, since " + refusal(review.verdict()) + "." : OutcomeSentence.of(study, seen)));
        text.add(
                refused
                        ? "Check its viewMs, and the header's maxRewindMs."
                        : "It may leave out a wall, a team or a radius.");
    }

    private void outcome() {
        if (official.outcome() == Outcome.REJECTED) {
            text.add("Rejected: " + refusal(official) + ".");
        } else if (review.server() != null && rewound != null && bearsOut(rewound)) {
            text.add(OutcomeSentence.of(study, rewound));
        } else if (bearsOut(seen)) {
            text.add(OutcomeSentence.of(study, seen));
        } else {
            text.add("The server's result was " + result(official) + ".");
        }
    }

    private void harmless() {
        boolean teammate = Verdict.TEAMMATE.equals(official.reason());
        if (official.actor() != null && (teammate || Verdict.SPAWN_PROTECTED.equals(official.reason()))) {
            text.add("It did no damage: " + Words.actor(trace, official.actor())
                    + (teammate ? " is a teammate, and friendly fire was off." : " had spawn protection."));
        }
    }

    /** A game's ray can meet its own shooter, and a name or an id would then read as someone else's. */
    private String result(Verdict verdict) {
        boolean ownBody = verdict.actor() != null
                && verdict.actor().equals(shot.shooter())
                && verdict.more().isEmpty();
        return ownBody
                ? "a hit on the shooter's own "
                        + (verdict.hitbox() == null ? "body" : UserText.isolated(verdict.hitbox()))
                : Words.result(trace, verdict);
    }

    private boolean bearsOut(LoggedScene scene) {
        return !Review.differ(judge.verdict(scene), official);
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

    private void disagreements() {
        Verdict verdict = review.verdict();
        boolean refused = verdict.outcome() == Outcome.REJECTED;
        Verdict asSeen = refused ? judge.verdict(seen) : verdict;
        if (refused && official.outcome() != Outcome.REJECTED) {
            text.add("It should have been rejected: " + refusal(verdict) + ".");
        } else if (official.outcome() == Outcome.REJECTED && shot.claimed() != null) {
            // A server that refuses a shot may also have stopped its shooter, so that its ray is not the one fired.
            if (shot.claimed().actor() != null) {
                text.add("On the shooter's screen it was " + result(shot.claimed()) + ".");
            }
            return;
        } else if (Review.differ(official, asSeen)) {
            boolean onScreen =
                    (shot.seen() != null || shot.timing().view() != null) && !Review.differ(shot.claimed(), asSeen);
            text.add((onScreen ? "On the shooter's screen it was " : "Judged again, it is ") + result(asSeen) + ".");
        }
        claim(asSeen);
    }

    private void claim(Verdict asSeen) {
        if (shot.claimed() != null && Review.differ(shot.claimed(), asSeen)) {
            text.add("The client claimed " + result(shot.claimed()) + ", which the trace does not bear out.");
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
