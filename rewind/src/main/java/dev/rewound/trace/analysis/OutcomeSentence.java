package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Impact;
import dev.rewound.text.UserText;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import java.util.List;
import java.util.StringJoiner;

/** Says what a shot hit, missed or was blocked by in one scene. */
final class OutcomeSentence {
    private OutcomeSentence() {}

    static String of(ShotStudy study, LoggedScene scene) {
        Trace trace = study.trace();
        ShotJudge judge = study.judge();
        List<Impact> impacts = judge.impacts(scene);
        double radius = judge.bullet().radius();
        String thick = radius == 0 ? "" : ", with a radius of " + Words.length(trace, radius);
        if (impacts.isEmpty()) {
            Approach nearest = study.approach(scene);
            if (nearest == null) {
                return "Missed: "
                        + (study.target() == null ? "nobody was" : Words.actor(trace, study.target()) + " was not")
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
            return "Blocked by " + blocker(trace, scene, impacts.get(0))
                    + (behind == null || behind.gap() > 0
                            ? ""
                            : ", on its way to " + Words.part(trace, behind.actor(), behind.hitbox()))
                    + thick + ".";
        }
        StringJoiner hits = new StringJoiner(", then ", "Hit ", thick + ".");
        for (Impact impact : impacts) {
            hits.add(
                    impact.contact() == Contact.BLOCK
                            ? "was blocked by " + blocker(trace, scene, impact)
                            : Words.part(trace, requireNonNull(impact.actor()), impact.name()) + " at "
                                    + Words.length(trace, impact.distance()) + inFlight(scene, impact.timeMs()));
        }
        return hits.toString();
    }

    private static String blocker(Trace trace, LoggedScene scene, Impact impact) {
        String actor = impact.actor();
        PoseTrack track = trace.track(actor);
        String what = actor == null
                ? UserText.isolated(requireNonNullElse(impact.name(), "the level"))
                : track != null && track.actor().cover()
                        ? Words.actor(trace, actor)
                        : "teammate " + Words.name(trace, actor);
        return what
                + (impact.distance() == 0
                        ? ", which the muzzle was inside"
                        : " after " + Words.length(trace, impact.distance()) + inFlight(scene, impact.timeMs()));
    }

    private static String inFlight(LoggedScene scene, double timeMs) {
        double flownMs = scene.moving() ? timeMs - Flight.startMs(scene) : 0;
        return flownMs > 0 ? ", " + Words.ms(flownMs) + " into its flight" : "";
    }
}
