package dev.rewound.ui.inspector.shot;

import com.google.common.collect.Iterables;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shot under study, with all that is drawn of it worked out once, in the stage's space.
 *
 * @param placements those of the seen, rewound and arrival layers that the trace can tell, in that order
 * @param reach how far the ray got, as the shooter saw it
 * @param pellets the rays of the rest of its blast, each as far as it got
 * @param times null for a shot that carries only scenes
 */
public record ChosenShot(
        int index,
        ShotStudy study,
        String sentence,
        Map<Layer, TargetPlacement> placements,
        List<Figure> recordedPoses,
        List<Figure> trail,
        Ray ray,
        double reach,
        List<Ray> pellets,
        @Nullable ShotTimeline times) {
    private static final int MOST_PELLETS = 64;

    public static ChosenShot of(Trace trace, int index, Diagnosis diagnosis) {
        Shot shot = trace.shots().get(index);
        ShotStudy study = diagnosis.study(trace, shot);
        Axes axes = Axes.of(trace.header());
        Ray ray = study.seen().ray();
        List<Ray> pellets = trace.blast(shot).stream()
                .filter(other -> !other.id().equals(shot.id()))
                .limit(MOST_PELLETS)
                .map(other -> axes.ray(flight(new ShotStudy(trace, other))))
                .toList();
        return new ChosenShot(
                index,
                study,
                study.sentence(),
                placements(study),
                figures(study.posesAroundView(), axes),
                figures(study.trail(), axes),
                axes.ray(ray),
                axes.ray(flight(study)).length(),
                pellets,
                ShotTimeline.of(study));
    }

    public static Map<Layer, TargetPlacement> placements(ShotStudy study) {
        Map<Layer, TargetPlacement> placements = new EnumMap<>(Layer.class);
        TargetPlacement seen = TargetPlacement.of(study, study.seen());
        // A shot with only the server's scene is judged on that one, but nobody is known to have seen it.
        Shot shot = study.review().shot();
        if (seen != null && (shot.seen() != null || study.trace().canRewind(shot))) {
            placements.put(Layer.SEEN, seen);
        }
        TargetPlacement rewound = TargetPlacement.of(study, study.rewound());
        if (rewound != null) {
            placements.put(Layer.REWOUND, rewound);
        }
        TargetPlacement arrival = TargetPlacement.of(study, study.arrival());
        if (arrival != null) {
            double units = seen == null
                    ? 0
                    : seen.head().distanceTo(arrival.head())
                            * study.trace().header().unitsPerMeter();
            placements.put(
                    Layer.ARRIVAL,
                    seen == null
                            ? arrival
                            : arrival.withResult(
                                    units == 0 ? "had not moved" : "moved " + Words.length(study.trace(), units)));
        }
        return placements;
    }

    private static List<Figure> figures(List<ShotStudy.Ghost> ghosts, Axes axes) {
        return ghosts.stream().map(ghost -> axes.figure(ghost.figure())).toList();
    }

    private static Ray flight(ShotStudy study) {
        return flight(study.trace(), study.review(), study.seen().ray());
    }

    /** A shot's ray as far as it got. A miss has no distance of its own, and stops at the first cover. */
    public static Ray flight(Trace trace, Review review, Ray ray) {
        Double distance = review.verdict().distance();
        double wall = Math.min(review.shot().blockedAt(), Judge.firstEntry(ray, trace.obstacles()));
        return new Ray(ray.start(), ray.direction(), distance != null ? distance : Math.min(ray.length(), wall));
    }

    public Shot shot() {
        return study.review().shot();
    }

    public @Nullable String target() {
        return study.target();
    }

    /** The time of the newest poses that the server had as the shot arrived, if the shot has any time. */
    public Optional<Double> arrivalMs() {
        return Optional.ofNullable(shot().timing().newestMs()).or(() -> Optional.ofNullable(shot().timeMs()));
    }

    /** The target at the latest time known. */
    public @Nullable TargetPlacement latestPlacement() {
        return Iterables.getLast(placements.values(), null);
    }

    /** Whether the shooter or the server had it hit this actor. */
    public boolean struck(String actor) {
        return Stream.of(Layer.SEEN, Layer.REWOUND)
                .map(placements::get)
                .anyMatch(placement ->
                        placement != null && actor.equals(placement.verdict().actor()));
    }

    public Map<Layer, List<Figure>> scenes() {
        Map<Layer, List<Figure>> scenes = new EnumMap<>(Layer.class);
        placements
                .keySet()
                .forEach(layer -> scenes.put(
                        layer,
                        Objects.requireNonNull(
                                        layer == Layer.SEEN
                                                ? study.seen()
                                                : layer == Layer.REWOUND ? study.rewound() : study.arrival())
                                .figures()));
        return scenes;
    }

    public boolean drawsInLayers(String actor) {
        return actor.equals(target());
    }

    public boolean has(Layer layer) {
        return switch (layer) {
            case POSES -> !recordedPoses.isEmpty();
            case TRAIL -> !trail.isEmpty();
            default -> placements.containsKey(layer);
        };
    }

    /** Whether the trace has poses to play around this shot, and not only the scenes that it carries. */
    public boolean posed() {
        return study.trace().canRewind(shot());
    }

    /** Everyone else in the scene that it was judged on, in the trace's space. */
    public List<Figure> bystanders() {
        return study.seen().figures().stream()
                .filter(figure -> !figure.actor().equals(target()))
                .toList();
    }
}
