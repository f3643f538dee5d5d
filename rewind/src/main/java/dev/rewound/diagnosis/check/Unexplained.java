package dev.rewound.diagnosis.check;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.fit.ModelSearch;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.diagnosis.scene.SidesScenes;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Review;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.LoggedScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The disputes that no finding explains, with what can still be said of them. */
public final class Unexplained {
    private static final double GRAZE_METRES = 0.025;
    private static final int MOST_EXAMINED = 300;

    private Unexplained() {}

    public static Optional<DraftFinding> find(List<ReviewedShot> unexplained) {
        if (unexplained.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new DraftFinding(
                Cause.UNKNOWN,
                null,
                List.of(),
                unexplained.size() < ModelSearch.FEWEST_SHOTS
                        ? "Too few disputes are left to name a cause."
                        : "No fault that Rewound knows accounts for these disputes.",
                commonest(unexplained, Unexplained::note),
                "",
                toLog(Reservoir.spread(unexplained, MOST_EXAMINED)),
                shot -> shot.review().disputed(),
                Unexplained::depth));
    }

    /** A sentence for each of the commonest notes on some shots. An empty note is left out. */
    static String commonest(List<ReviewedShot> all, Function<ReviewedShot, String> noteOn) {
        List<ReviewedShot> shots = Reservoir.spread(all, MOST_EXAMINED);
        Multiset<String> notes = TreeMultiset.create();
        shots.stream().map(noteOn).filter(note -> !note.isEmpty()).forEach(notes::add);
        return Multisets.copyHighestCountFirst(notes).entrySet().stream()
                .limit(4)
                .map(note -> "In " + share(note.getCount(), shots.size(), all.size()) + ", " + note.getElement() + ".")
                .collect(Collectors.joining(" "));
    }

    private static String share(int count, int examined, int all) {
        if (count == examined) {
            return all == 1 ? "that shot" : "all of them";
        }
        return (examined < all ? Math.max(1, count * 100 / examined) + "%" : Words.number(count)) + " of them";
    }

    private static String note(ReviewedShot shot) {
        Review review = shot.review();
        if (shot.refused()) {
            return "the server refused the shot, and gave no reason";
        }
        if (review.verdict().outcome() == Outcome.REJECTED) {
            return "the shot should have been refused: "
                    + Words.reason(review.verdict().reason());
        }
        if (review.unjudged()) {
            return "Rewound could not judge the shot, because "
                    + Words.reason(review.verdict().reason());
        }
        Verdict server = review.server();
        boolean lostHit =
                server != null && server.actor() == null && review.verdict().actor() != null;
        if (lostHit && diedBeforeArrival(shot)) {
            return "the target was dead or gone by the time the shot arrived";
        }
        if (lostHit && SceneNotTested.contradicts(shot)) {
            return "the server counted no hit although its own scene has one; if a rule such as spawn protection voided it, log it as rejected";
        }
        String found = review.verdict().actor();
        if (found != null && shot.judge().bullet().ignore().contains(found)) {
            return "Rewound finds a hit on someone whom that shooter never hits; if shots pass through them, log team or ignore";
        }
        if (PassedObstacles.explain(shot, server)) {
            return "the server hit someone behind an obstacle; if shots pass through it, name it in their ignore";
        }
        if (depth(shot) < GRAZE_METRES) {
            return "moving the bodies by less than " + Words.metres(GRAZE_METRES)
                    + " would settle it, as with rounding or jitter";
        }
        if (lostHit && review.client() == null && !shot.levelKnown()) {
            return "the server may have hit a wall, since the trace has no level";
        }
        return server != null && !Review.differ(server, review.verdict())
                ? "Rewound agrees with the server, and not with the client"
                : "";
    }

    private static boolean diedBeforeArrival(ReviewedShot shot) {
        PoseTrack target = shot.trace().track(shot.review().verdict().actor());
        Double receivedMs = shot.shot().timing().receivedMs();
        int index = target == null || receivedMs == null ? -1 : target.indexAt(receivedMs);
        return target != null && index >= 0 && target.absent(index);
    }

    private static String toLog(List<ReviewedShot> shots) {
        List<String> fields = new ArrayList<>();
        Predicate<Predicate<Review>> mostLack =
                lacks -> shots.stream().map(ReviewedShot::review).filter(lacks).count() * 2 > shots.size();
        if (shots.stream().anyMatch(ReviewedShot::refused)) {
            fields.add("the reason for each refusal");
        }
        if (!shots.get(0).trace().hasPoses()) {
            fields.add("the server's poses");
        }
        if (mostLack.test(review -> review.shot().timing().view() == null)) {
            fields.add("the time that the client drew (viewMs)");
        }
        if (mostLack.test(review -> review.client() == null)) {
            fields.add("the client's result (claimed)");
        }
        if (mostLack.test(review -> review.shot().seen() == null)) {
            fields.add("the scene that the client drew (seen)");
        }
        if (mostLack.test(review -> review.shot().rewound() == null)) {
            fields.add("the scene that the server tested (rewound)");
        }
        return fields.isEmpty()
                ? "Open these shots in the inspector to compare their scenes."
                : "To find out more, log " + Phrases.list(fields) + ".";
    }

    private static double depth(ReviewedShot shot) {
        return Stream.of(shot.review().server(), shot.review().client())
                .filter(Objects::nonNull)
                .mapToDouble(result -> depth(shot, result))
                .max()
                .orElse(0);
    }

    /** How many metres the scene that Rewound judged is from giving a result. */
    static double depth(ReviewedShot reviewed, Verdict result) {
        Review review = reviewed.review();
        LoggedScene scene = SidesScenes.judged(reviewed);
        return scene == null || review.verdict().outcome() == Outcome.REJECTED
                ? Margin.FAR
                : -Margin.of(reviewed, scene, result);
    }
}
