package dev.rewound.diagnosis.scene;

import com.google.common.collect.Iterables;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one actor differs from one scene to another. Lengths are in metres.
 *
 * @param thickness for each hitbox whose thickness differs, the ratio
 * @param travel how far the trunk moved horizontally
 * @param shift a movement that is the same for all the hitboxes in {@code shifted}, or for the whole body if that is empty
 * @param rigid whether the shift and the trunk's movement are all that happened
 * @param moved how far its points moved on average
 * @param turnDegrees the turn about the vertical that fits best
 * @param bent how far its points are off on average, after moving and turning it as a whole
 * @param facing whether the body's shape shows which way it faces
 */
record BodyDifference(
        Map<String, Double> thickness,
        double travel,
        Vec3 shift,
        Set<String> shifted,
        boolean rigid,
        double moved,
        double turnDegrees,
        double bent,
        boolean facing) {

    /** Points that moved alike to within this did so but for rounding. */
    private static final double ALIKE = 0.004;

    private static final double SAME_THICKNESS = 0.02;

    /** A trunk that leans may be this far from the axis that the body turns about. */
    private static final double LEAN = 0.25;

    private record Pair(String name, List<Vec3> from, List<Vec3> to, double bulk) {
        Vec3 move(int point) {
            return to.get(point).minus(from.get(point));
        }

        boolean movedBy(Vec3 shift) {
            return IntStream.range(0, from.size()).allMatch(i -> move(i).distanceTo(shift) < ALIKE);
        }
    }

    /** Null if the two have no hitbox in common. */
    static @Nullable BodyDifference between(Figure first, Figure second, Vec3 up, double metre) {
        Map<String, Double> thickness = new TreeMap<>();
        List<Pair> pairs = new ArrayList<>();
        List<Solid> others = new ArrayList<>(second.hitboxes());
        for (Solid hitbox : first.hitboxes()) {
            int index = Iterables.indexOf(others, other -> other.name().equalsIgnoreCase(hitbox.name()));
            if (index >= 0) {
                Shape from = hitbox.shape();
                Shape to = others.remove(index).shape();
                double ratio = thickness(to) / thickness(from);
                if (Math.abs(ratio - 1) > SAME_THICKNESS && Double.isFinite(ratio)) {
                    thickness.put(hitbox.name(), ratio);
                }
                boolean alike = from.getClass() == to.getClass();
                pairs.add(new Pair(
                        hitbox.name(),
                        points(from, alike, metre),
                        points(to, alike, metre),
                        thickness(from) * from.extent()));
            }
        }
        return pairs.isEmpty() ? null : of(pairs, thickness, up);
    }

    private static BodyDifference of(List<Pair> pairs, Map<String, Double> thickness, Vec3 up) {
        // Limbs swing and the body turns, but one end of its bulkiest hitbox stays near the actor's origin.
        Pair trunk = Collections.max(pairs, Comparator.comparingDouble(Pair::bulk));
        Vec3 trunkMove = IntStream.range(0, trunk.from.size())
                .mapToObj(trunk::move)
                .min(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        Vec3 least = pairs.stream()
                .map(pair -> pair.move(0))
                .min(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        List<Pair> apart = pairs.stream().filter(pair -> !pair.movedBy(least)).toList();
        boolean rigid =
                apart.stream().allMatch(pair -> pair.movedBy(apart.get(0).move(0)));
        boolean partly = rigid && !apart.isEmpty();
        List<Vec3> from =
                centred(pairs.stream().flatMap(pair -> pair.from.stream()).toList());
        List<Vec3> to = centred(pairs.stream().flatMap(pair -> pair.to.stream()).toList());
        double sine = 0;
        double cosine = 0;
        for (int i = 0; i < from.size(); i++) {
            sine += from.get(i).cross(to.get(i)).dot(up);
            cosine += horizontal(from.get(i), up).dot(to.get(i));
        }
        boolean facing = Math.hypot(sine, cosine) > 1e-4;
        double turn = facing ? Math.atan2(sine, cosine) : 0;
        Vec3 axis = up.times(Math.sin(turn / 2));
        Quat turned = new Quat(axis.x(), axis.y(), axis.z(), Math.cos(turn / 2));
        return new BodyDifference(
                thickness,
                horizontal(partly ? least : trunkMove, up).length(),
                partly ? apart.get(0).move(0).minus(least) : trunkMove,
                partly ? apart.stream().map(Pair::name).collect(Collectors.toSet()) : Set.of(),
                rigid,
                pairs.stream()
                        .flatMapToDouble(pair -> IntStream.range(0, pair.from.size())
                                .mapToDouble(i -> pair.move(i).length()))
                        .average()
                        .orElseThrow(),
                Math.abs(Math.toDegrees(turn)),
                IntStream.range(0, from.size())
                        .mapToDouble(i -> turned.rotate(from.get(i)).distanceTo(to.get(i)))
                        .average()
                        .orElseThrow(),
                facing);
    }

    /** Whether a turn about an axis inside the body is all that happened. */
    boolean turnedOnTheSpot() {
        return !rigid
                && bent < 0.003 + 0.001 * turnDegrees
                && travel < 0.015 + 2 * Math.sin(Math.toRadians(turnDegrees) / 2) * LEAN;
    }

    static Vec3 horizontal(Vec3 vector, Vec3 up) {
        return vector.minus(up.times(vector.dot(up)));
    }

    private static List<Vec3> centred(List<Vec3> points) {
        Vec3 middle = points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
        return points.stream().map(point -> point.minus(middle)).toList();
    }

    private static double thickness(Shape shape) {
        if (shape instanceof Box box) {
            return box.halfSize().smallest();
        }
        return shape instanceof Capsule capsule ? capsule.radius() : shape.extent();
    }

    /** Points that follow a shape's place and turn, but not its thickness. */
    private static List<Vec3> points(Shape shape, boolean whole, double metre) {
        Vec3 center = shape.center().times(1 / metre);
        if (whole && shape instanceof Capsule capsule) {
            return List.of(capsule.a().times(1 / metre), capsule.b().times(1 / metre));
        }
        if (whole && shape instanceof Box box) {
            Vec3 arm = box.rotation().rotate(new Vec3(0.2, 0.2, 0.2));
            return List.of(center, center.plus(arm), center.minus(arm));
        }
        return List.of(center);
    }
}
