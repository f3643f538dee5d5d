package dev.rewound.ui.inspector.shot;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Span;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shot under study, with all that is drawn of it worked out once, in the stage's space.
 *
 * @param scenes those of the seen, rewound and arrival layers that the trace can tell, in that order and in the trace's space
 * @param placements those of the scenes that hold the target
 * @param path as the shooter saw it
 * @param pellets the rest of its blast
 * @param passed where it goes through someone whom it cannot hit, by their id
 * @param times null for a shot that cannot be rewound
 */
public record ChosenShot(
        int index,
        ShotStudy study,
        String sentence,
        Map<Layer, LoggedScene> scenes,
        Map<Layer, TargetPlacement> placements,
        List<Figure> recordedPoses,
        List<Figure> trail,
        ShotPath path,
        List<ShotPath> pellets,
        Map<String, Vec3> passed,
        @Nullable ShotTimeline times) {
    private static final int MOST_PELLETS = 64;

    public static ChosenShot of(Trace trace, int index, Diagnosis diagnosis) {
        Shot shot = trace.shots().get(index);
        ShotStudy study = diagnosis.study(trace, shot);
        Axes axes = Axes.of(trace.header());
        LoggedScene seen = study.seen();
        ShotPath path = path(study, seen);
        Map<Layer, LoggedScene> scenes = scenes(study);
        List<ShotPath> pellets = trace.blast(shot).stream()
                .filter(other -> !other.id().equals(shot.id()))
                .limit(MOST_PELLETS)
                .map(other -> new ShotStudy(trace, other))
                .map(other -> path(other, other.seen()))
                .toList();
        // The poses around a projectile's launch are not those that it meets.
        return new ChosenShot(
                index,
                study,
                study.sentence(),
                scenes,
                placements(study, scenes),
                seen.moving() ? List.of() : figures(study.posesAroundView(), axes),
                seen.moving() ? List.of() : figures(study.trail(), axes),
                path,
                pellets,
                passed(study, seen, path),
                ShotTimeline.of(study));
    }

    private static ShotPath path(ShotStudy study, LoggedScene scene) {
        return ShotPath.of(
                study.trace(),
                study.review().shot(),
                scene.trajectory(),
                scene.side(),
                study.review().verdict());
    }

    private static Map<Layer, LoggedScene> scenes(ShotStudy study) {
        Map<Layer, LoggedScene> scenes = new EnumMap<>(Layer.class);
        LoggedScene seen = study.seen();
        // A shot with only the server's scene is judged on that one, but nobody is known to have seen it.
        if (seen.side() == Side.CLIENT) {
            scenes.put(Layer.SEEN, seen);
        }
        Optional.ofNullable(study.rewound()).ifPresent(scene -> scenes.put(Layer.REWOUND, scene));
        Optional.ofNullable(seen.moving() ? null : study.arrival())
                .ifPresent(scene -> scenes.put(Layer.ARRIVAL, scene));
        return scenes;
    }

    public static Map<Layer, TargetPlacement> placements(ShotStudy study) {
        return placements(study, scenes(study));
    }

    private static Map<Layer, TargetPlacement> placements(ShotStudy study, Map<Layer, LoggedScene> scenes) {
        Set<String> involved = involved(study, scenes);
        Map<Layer, TargetPlacement> placements = new EnumMap<>(Layer.class);
        scenes.forEach(
                (layer, scene) -> placements.compute(layer, (key, none) -> TargetPlacement.of(study, scene, involved)));
        TargetPlacement seen = placements.get(Layer.SEEN);
        if (seen != null) {
            placements.computeIfPresent(Layer.ARRIVAL, (layer, arrival) -> {
                double units = seen.head().distanceTo(arrival.head())
                        * study.trace().header().unitsPerMeter();
                return arrival.withResult(units == 0 ? "had not moved" : "moved " + Words.length(study.trace(), units));
            });
        }
        return placements;
    }

    /** Whomever the shot touches on either side, or is said to. */
    private static Set<String> involved(ShotStudy study, Map<Layer, LoggedScene> scenes) {
        Stream<@Nullable String> touched = Stream.of(Layer.SEEN, Layer.REWOUND)
                .map(scenes::get)
                .filter(Objects::nonNull)
                .flatMap(scene -> study.judge().impacts(scene).stream())
                .map(Impact::actor);
        Stream<@Nullable String> reported = Stream.of(
                        study.review().client(), study.review().server())
                .filter(Objects::nonNull)
                .flatMap(verdict -> verdict.hits().stream())
                .map(Verdict::actor);
        return Stream.concat(touched, reported).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    private static Map<String, Vec3> passed(ShotStudy study, LoggedScene seen, ShotPath path) {
        Axes axes = Axes.of(study.trace().header());
        Bullet bullet = study.judge().bullet();
        Map<String, Vec3> passed = new LinkedHashMap<>();
        for (Figure figure : seen.figures()) {
            Approach approach = bullet.contact(figure.actor(), figure.cover()) == Contact.PASS
                    ? Approach.nearest(seen, bullet, figure.actor())
                    : null;
            if (approach != null && approach.gap() == 0) {
                Vec3 point = axes.point(approach.onRay());
                if (point.distanceTo(path.start()) < path.reach()) {
                    passed.put(figure.actor(), point);
                }
            }
        }
        return passed;
    }

    private static List<Figure> figures(List<ShotStudy.Ghost> ghosts, Axes axes) {
        return ghosts.stream().map(ghost -> axes.figure(ghost.figure())).toList();
    }

    public Shot shot() {
        return study.review().shot();
    }

    public @Nullable String target() {
        return study.target();
    }

    /** The straight part of the shot that the camera looks along. */
    public Ray ray() {
        return placements.values().stream()
                .findFirst()
                .map(TargetPlacement::ray)
                .orElseGet(() -> path.legNear(path.stop()));
    }

    /**
     * Where the playhead stops, if the shot has any time: as a projectile meets or passes its target, or else at the newest
     * poses that the server had when the shot arrived.
     */
    public Optional<Double> shownMs() {
        LoggedScene seen = scenes.get(Layer.SEEN);
        return seen != null && seen.moving()
                ? Optional.of(seen.figuresMs())
                : Optional.ofNullable(shot().timing().newestMs()).or(() -> Optional.ofNullable(shot().timeMs()));
    }

    /** From what the shooter saw to the arrival, and all of a projectile's flight. */
    public Optional<Span> during() {
        double rewindMs = Math.max(0, requireNonNullElse(study.review().rewindMs(), 0.0));
        return shownMs().map(shownMs -> {
            DoubleSummaryStatistics times = DoubleStream.concat(
                            DoubleStream.of(shownMs, shownMs - rewindMs),
                            path.trajectory().path().stream().mapToDouble(Waypoint::viewMs))
                    .summaryStatistics();
            return new Span(times.getMin(), times.getMax());
        });
    }

    /** The target at the latest time known. */
    public @Nullable TargetPlacement latestPlacement() {
        return Iterables.getLast(placements.values(), null);
    }

    /** Whether an actor is the target, or was hit or in the way on either side. */
    public boolean drawsInLayers(String actor) {
        return actor.equals(target())
                || placements.values().stream()
                        .flatMap(placement -> placement.others().stream())
                        .anyMatch(other -> other.actor().equals(actor));
    }

    public boolean has(Layer layer) {
        return switch (layer) {
            case POSES -> !recordedPoses.isEmpty();
            case TRAIL -> !trail.isEmpty();
            default -> placements.containsKey(layer);
        };
    }

    /** A layer's name. Where both sides contradict the trace, nobody saw what it holds. */
    public String title(Layer layer) {
        return layer == Layer.SEEN && study.review().unconfirmed() ? "By the trace" : layer.title;
    }

    /** Whether the trace has poses to play around this shot, and not only the scenes that it carries. */
    public boolean posed() {
        Moment view = study.review().moment();
        return view != null && study.trace().hasPosesAt(view.timeMs());
    }

    /** Everyone who is in no layer of the scene that it was judged on, in the trace's space. */
    public List<Figure> bystanders() {
        return scenes.values().stream()
                .limit(1)
                .flatMap(scene -> scene.figures().stream())
                .filter(figure -> placements.isEmpty() || !drawsInLayers(figure.actor()))
                .toList();
    }
}
