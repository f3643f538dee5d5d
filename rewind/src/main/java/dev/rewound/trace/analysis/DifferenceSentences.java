package dev.rewound.trace.analysis;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Adds to an {@link Explanation} how the two sides' times, scenes and rays differ. */
final class DifferenceSentences {
    private final ShotStudy study;
    private final Trace trace;
    private final Shot shot;
    private final LoggedScene seen;
    private final @Nullable LoggedScene rewound;
    private final StringJoiner text;

    DifferenceSentences(ShotStudy study, LoggedScene seen, @Nullable LoggedScene rewound, StringJoiner text) {
        this.study = study;
        this.trace = study.trace();
        this.shot = study.review().shot();
        this.seen = seen;
        this.rewound = rewound;
        this.text = text;
    }

    /** Compares the time that the shooter saw with the one that the server rewound to. */
    void rewind() {
        Double viewMs = study.review().rewindMs();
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
        } else if (moved != null
                && Review.differ(study.official(), study.review().verdict())
                && moved > 0) {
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
                ? study.judge().at(other, seen.figuresMs() - Flight.startMs(seen) + Flight.startMs(other))
                : other;
        double moved = Double.POSITIVE_INFINITY;
        for (Solid hitbox : seen.hitboxesOf(aimed.actor())) {
            if (hitbox.name().equals(aimed.hitbox())) {
                moved = Math.min(
                        moved, hitbox.distanceToNamesake(then.hitboxesOf(aimed.actor()), Shape::displacementTo));
            }
        }
        return Double.isFinite(moved) ? moved : null;
    }

    void scenes() {
        if (shot.seen() == null || shot.rewound() == null || rewound == null) {
            return;
        }
        Difference most = Difference.between(seen, rewound, study.judge().bullet());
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
    void rays() {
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

    /** Says if a victim was hit behind cover, as the victim saw it. */
    void cover() {
        LoggedScene arrival = study.arrival();
        String victim = study.official().actor();
        if (arrival != null
                && victim != null
                && !seen.trajectory().isPath()
                && isHidden(arrival, victim)
                && !isHidden(seen, victim)) {
            text.add(Words.actor(trace, victim) + " had already reached cover when the shot arrived.");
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
                        .allMatch(line ->
                                trace.level().firstImpact(line, study.judge().bullet()) != null
                                        || Judge.firstEntry(line, cover) != Shape.NEVER);
    }
}
