package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Review;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.List;
import java.util.Locale;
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
        this.official = requireNonNullElse(review.server(), review.verdict());
    }

    String text() {
        if (review.neverArrived()) {
            text.add("It never arrived: only the client has this shot.");
        }
        if (review.unjudged()) {
            unjudged();
        } else if (review.unconfirmed()) {
            unconfirmed();
        } else if (review.neverArrived()) {
            text.add("In the client's view: " + outcomeIn(seen));
            claim(review.verdict());
        } else {
            outcome();
            protection();
            disagreements();
            if (official.outcome() != Outcome.REJECTED && review.verdict().outcome() != Outcome.REJECTED) {
                rewind();
            }
            scenes();
            cover();
        }
        rays();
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
                + (refused ? "Rejected, since " + refusal(review.verdict()) + "." : outcomeIn(seen)));
        text.add(
                refused
                        ? "Check its viewMs, and the header's maxRewindMs."
                        : "It may leave out a wall, a team or a radius.");
    }

    private void outcome() {
        if (official.outcome() == Outcome.REJECTED) {
            text.add("Rejected: " + refusal(official) + ".");
        } else if (review.server() != null && rewound != null && bearsOut(rewound)) {
            text.add(outcomeIn(rewound));
        } else if (bearsOut(seen)) {
            text.add(outcomeIn(seen));
        } else {
            text.add("The server's result was " + result(official) + ".");
        }
    }

    private void protection() {
        if (official.actor() != null && Verdict.SPAWN_PROTECTED.equals(official.reason())) {
            text.add("It did no damage: " + Words.name(trace, official.actor()) + " had spawn protection.");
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

    private String outcomeIn(LoggedScene scene) {
        List<Impact> impacts = judge.impacts(scene);
        double radius = judge.bullet().radius();
        String thick = radius == 0 ? "" : ", with a radius of " + Words.length(trace, radius);
        if (impacts.isEmpty()) {
            Approach nearest = study.approach(scene);
            if (nearest == null) {
                return "Missed: "
                        + (study.target() == null ? "nobody was" : Words.name(trace, study.target()) + " was not")
                        + " there.";
            }
            String part = Words.part(trace, nearest.actor(), nearest.hitbox());
            return nearest.gap() == 0
                    ? "Passed through " + part + ", which this shot cannot hit."
                    : "Missed " + part + " by " + Words.length(trace, nearest.gap())
                            + inFlight(scene, scene.figuresMs()) + thick + ".";
        }
        if (impacts.get(0).contact() == Contact.BLOCK) {
            Approach behind = Approach.nearest(scene, judge.bullet(), null);
            return "Blocked by " + blocker(scene, impacts.get(0))
                    + (behind == null || behind.gap() > 0
                            ? ""
                            : ", on its way to " + Words.part(trace, behind.actor(), behind.hitbox()))
                    + thick + ".";
        }
        StringJoiner hits = new StringJoiner(", then ", "Hit ", thick + ".");
        for (Impact impact : impacts) {
            hits.add(
                    impact.contact() == Contact.BLOCK
                            ? "was blocked by " + blocker(scene, impact)
                            : Words.part(trace, requireNonNull(impact.actor()), impact.name()) + " at "
                                    + Words.length(trace, impact.distance()) + inFlight(scene, impact.timeMs()));
        }
        return hits.toString();
    }

    private String blocker(LoggedScene scene, Impact impact) {
        String actor = impact.actor();
        PoseTrack track = trace.track(actor);
        String what = actor == null
                ? UserText.isolated(requireNonNullElse(impact.name(), "the level"))
                : (track != null && track.actor().cover() ? "" : "teammate ") + Words.name(trace, actor);
        return what
                + (impact.distance() == 0
                        ? ", which the muzzle was inside"
                        : " after " + Words.length(trace, impact.distance()) + inFlight(scene, impact.timeMs()));
    }

    private static String inFlight(LoggedScene scene, double timeMs) {
        double flownMs =
                scene.moving() ? timeMs - scene.trajectory().path().get(0).viewMs() : 0;
        return flownMs > 0 ? ", " + Words.ms(flownMs) + " into its flight" : "";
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
            text.add(rewind + ", as far as the shooter saw, but "
                    + (study.estimated() ? "had that hitbox " : "between other poses, which put the target ")
                    + Words.length(trace, moved) + " off.");
        } else {
            text.add(rewind + (study.estimated() ? ", as far as the shooter saw." : ", to just what the shooter saw."));
        }
    }

    /** How far the hitbox that was aimed at lies from where it was seen. */
    private @Nullable Double targetMoved(LoggedScene other) {
        Approach aimed = study.approach(seen);
        if (aimed == null) {
            return null;
        }
        // A projectile's two scenes are compared equally far into its flight.
        LoggedScene then = seen.moving() && other.moving()
                ? judge.at(
                        other,
                        seen.figuresMs()
                                - seen.trajectory().path().get(0).viewMs()
                                + other.trajectory().path().get(0).viewMs())
                : other;
        double moved = Double.POSITIVE_INFINITY;
        for (Solid hitbox : seen.hitboxesOf(aimed.actor())) {
            if (hitbox.name().equals(aimed.hitbox())) {
                moved = Math.min(moved, Difference.distanceToSameHitbox(hitbox, then.hitboxesOf(aimed.actor())));
            }
        }
        return Double.isFinite(moved) ? moved : null;
    }

    private void scenes() {
        Difference most = study.difference();
        if (most == null || rewound == null) {
            return;
        }
        Approach aimed = study.approach(seen);
        if (most.distance() > 0) {
            text.add("The client's scene and the server's differ most in "
                    + (most.actor() == null ? "the muzzle" : Words.part(trace, most.actor(), most.part())) + ", by "
                    + Words.length(trace, most.distance()) + ".");
        }
        aim(seen.ray(), rewound.ray());
        if (aimed != null && targetMoved(rewound) == null) {
            text.add("The server's scene lacks " + Words.part(trace, aimed.actor(), aimed.hitbox()) + ".");
        }
    }

    /** Compares the two sides' rays, unless their scenes have been compared. */
    private void rays() {
        Trajectory client = shot.sceneTrajectory(Side.CLIENT);
        Trajectory server = shot.sceneTrajectory(Side.SERVER);
        if (client == null || server == null || (shot.seen() != null && shot.rewound() != null)) {
            return;
        }
        double apart = client.start().distanceTo(server.start());
        if (apart >= trace.header().unitsPerMeter() / 1000) {
            text.add("The client's muzzle and the server's are " + Words.length(trace, apart) + " apart.");
        }
        aim(client.ray(), server.ray());
    }

    private void aim(Ray client, Ray server) {
        double degrees = Math.toDegrees(2
                * StrictMath.asin(Math.min(1, client.direction().distanceTo(server.direction()) / 2)));
        if (degrees >= 0.01) {
            text.add(String.format(Locale.ROOT, "The aim differs by %.2f degrees.", degrees));
        }
    }

    private void cover() {
        LoggedScene arrival = study.arrival();
        String victim = official.actor();
        if (arrival != null
                && victim != null
                && !seen.trajectory().isPath()
                && isHidden(arrival, victim)
                && !isHidden(seen, victim)) {
            text.add(Words.name(trace, victim) + " had already reached cover when the shot arrived.");
        }
    }

    /** Whether the level or cover stands between the muzzle and the middle of each of an actor's hitboxes. */
    private boolean isHidden(LoggedScene scene, String actor) {
        List<Solid> cover = scene.figures().stream()
                .filter(figure -> figure.cover() && !shot.ignore().contains(figure.actor()))
                .flatMap(figure -> figure.hitboxes().stream())
                .toList();
        List<Solid> hitboxes = scene.hitboxesOf(actor);
        return !hitboxes.isEmpty()
                && hitboxes.stream()
                        .map(hitbox -> Ray.between(scene.start(), hitbox.shape().center()))
                        .allMatch(line -> trace.level().firstImpact(line, judge.bullet()) != null
                                || Judge.firstEntry(line, cover) != Shape.NEVER);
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
