package dev.rewound.ui.inspector.probe;

import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.text.UserText;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.ui.inspector.format.NamedValue;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.shot.Axes;
import dev.rewound.ui.inspector.shot.Cameras;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.stage.scene.Cutaway;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what one picture shows along a ray from its camera. The layers of a shot are drawn through everything, so they are
 * found first.
 *
 * @param atPlayhead the figures that are drawn solid, in the trace's space
 * @param chosen the shot whose layers are drawn, if any
 */
public record Picker(
        Trace trace, List<Figure> atPlayhead, @Nullable ChosenShot chosen, Set<Layer> layers, Cameras.Aim aim) {
    /** @param entry how far the ray goes before it enters the solid, after the part that is {@code skipped} */
    private record Candidate(@Nullable Figure figure, Solid solid, double skipped, double entry) {
        static Candidate of(@Nullable Figure figure, Solid solid, Ray ray, double skipped) {
            Ray rest = new Ray(ray.at(skipped), ray.direction(), ray.length() - skipped);
            return new Candidate(figure, solid, skipped, solid.shape().entry(rest));
        }

        double distance() {
            return skipped + entry;
        }
    }

    /** The ray is in the stage's space. */
    public Optional<Picked> pick(Ray pointer) {
        Axes axes = Axes.of(trace.header());
        Ray ray = Ray.between(axes.toTrace(pointer.start()), axes.toTrace(pointer.end()));
        return nearest(hitboxes(layerTargets(), ray))
                .or(() -> nearest(Stream.concat(
                        hitboxes(atPlayhead, ray), obstacles(ray, cutLength(pointer) * axes.unitsPerMeter()))))
                .map(found -> describe(found.figure, found.solid, ray.at(found.distance())));
    }

    /** The hitboxes of the chosen shot's target, each picked at its centre, for the keyboard to step through. */
    public List<Picked> targetHitboxes() {
        return layerTargets().stream()
                .filter(figure -> chosen != null && figure.actor().equals(chosen.target()))
                .limit(1)
                .flatMap(target -> target.hitboxes().stream()
                        .map(hitbox -> describe(target, hitbox, hitbox.shape().center())))
                .toList();
    }

    private List<Figure> layerTargets() {
        return chosen == null
                ? List.of()
                : chosen.scenes().entrySet().stream()
                        .filter(scene -> layers.contains(scene.getKey()))
                        .flatMap(scene -> scene.getValue().figures().stream()
                                .filter(figure -> chosen.drawsInLayers(figure.actor())))
                        .toList();
    }

    /** What the camera is inside of is not drawn, and is entered at 0. */
    private static Optional<Candidate> nearest(Stream<Candidate> candidates) {
        return candidates
                .filter(candidate -> candidate.entry > 0 && candidate.entry != Shape.NEVER)
                .min(Comparator.comparingDouble(Candidate::distance));
    }

    private static Stream<Candidate> hitboxes(List<Figure> figures, Ray ray) {
        return figures.stream()
                .flatMap(figure -> figure.hitboxes().stream().map(hitbox -> Candidate.of(figure, hitbox, ray, 0)));
    }

    private Stream<Candidate> obstacles(Ray ray, double cutLength) {
        return trace.obstacles().stream()
                .map(obstacle -> Candidate.of(null, obstacle, ray, isMesh(obstacle) ? cutLength : 0));
    }

    private static boolean isMesh(Solid solid) {
        return solid.shape() instanceof Mesh;
    }

    /** How much of the pointer's ray passes through the part of a level mesh that is cut away. */
    private double cutLength(Ray pointer) {
        Cutaway cutaway = aim.cutaway();
        double toDepth = cutaway.depth() / pointer.direction().dot(aim.camera().forward());
        double overFloor = pointer.start().y() - cutaway.floorHeight();
        double toFloor = overFloor > 0 && pointer.direction().y() < 0
                ? overFloor / -pointer.direction().y()
                : pointer.length();
        return Math.max(0, Math.min(toDepth, toFloor));
    }

    private Picked describe(@Nullable Figure figure, Solid solid, Vec3 point) {
        Shape outline = isMesh(solid) ? null : Axes.of(trace.header()).shape(solid.shape());
        String name = UserText.isolated(solid.name());
        List<NamedValue> places = new ArrayList<>();
        if (figure == null) {
            places.add(new NamedValue(
                    "In every layer",
                    Readouts.place(trace, isMesh(solid) ? point : solid.shape().center())));
            return new Picked(name.isEmpty() ? "An obstacle with no name" : name, point, outline, places);
        }
        if (chosen != null) {
            Vec3 first = null;
            for (Map.Entry<Layer, LoggedScene> scene : chosen.scenes().entrySet()) {
                Vec3 center = sameHitbox(scene.getValue().figures(), figure, solid);
                String place = center == null ? "not there" : Readouts.place(trace, center);
                if (center != null
                        && first != null
                        && !Readouts.place(trace, first).equals(place)) {
                    place += "  (" + Words.length(trace, center.distanceTo(first)) + " off)";
                }
                places.add(new NamedValue(chosen.title(scene.getKey()), place));
                first = first == null ? center : first;
            }
        }
        if (chosen == null || atPlayhead.contains(figure)) {
            places.add(new NamedValue(
                    "At the playhead", Readouts.place(trace, solid.shape().center())));
        }
        return new Picked(Readouts.nameAndTeam(trace, figure.actor()) + " · " + name, point, outline, places);
    }

    /** The centre of the same hitbox in another scene. Where an actor has several of one name, their order tells them apart. */
    private static @Nullable Vec3 sameHitbox(List<Figure> scene, Figure figure, Solid hitbox) {
        Predicate<Solid> sameName = other -> other.name().equalsIgnoreCase(hitbox.name());
        long earlier = figure.hitboxes().stream()
                .takeWhile(other -> !other.equals(hitbox))
                .filter(sameName)
                .count();
        return scene.stream()
                .filter(other -> other.actor().equals(figure.actor()))
                .flatMap(other -> other.hitboxes().stream())
                .filter(sameName)
                .skip(earlier)
                .findFirst()
                .map(other -> other.shape().center())
                .orElse(null);
    }
}
