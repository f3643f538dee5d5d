package dev.rewound.broadcast;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What cover hides from an eye. */
public record LineOfSight(Vec3 eye, List<Solid> cover) {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final int RIM_POINTS = 8;

    public boolean reaches(Vec3 point) {
        return Judge.firstEntry(Ray.between(eye, point), cover) == Shape.NEVER;
    }

    /** The cover in front of a figure, if no part of any hitbox shows past cover. */
    Optional<Solid> coverHiding(Figure figure) {
        boolean shows = figure.hitboxes().stream()
                .flatMap(hitbox -> outline(hitbox.shape()))
                .anyMatch(this::reaches);
        Ray toHead = Ray.between(eye, figure.hitboxes().get(0).shape().center());
        return shows
                ? Optional.empty()
                : cover.stream().min(Comparator.comparingDouble(solid -> Judge.firstEntry(toHead, List.of(solid))));
    }

    /** A shape's centre, and points all round its edge as the eye sees it. */
    private Stream<Vec3> outline(Shape shape) {
        Vec3 ahead = shape.center().minus(eye).unit();
        Vec3 right = ahead.cross(UP).unit();
        Vec3 up = right.cross(ahead);
        return Stream.concat(
                Stream.of(shape.center()), IntStream.range(0, RIM_POINTS).mapToObj(i -> {
                    double angle = 2 * Math.PI * i / RIM_POINTS;
                    Vec3 outwards = right.times(Math.cos(angle)).plus(up.times(Math.sin(angle)));
                    return shape.nearestTo(shape.center().plus(outwards.times(100 * shape.extent())));
                }));
    }
}
