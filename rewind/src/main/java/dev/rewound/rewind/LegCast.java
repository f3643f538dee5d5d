package dev.rewound.rewind;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Trajectory.Leg;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a bullet first touches each hitbox along one leg of its trajectory.
 *
 * <p>Seen from a hitbox that moves in a straight line, the bullet still flies straight, so one ray test is exact. A hitbox
 * that also turns or bends is tested with a margin for that, and the stretch of time is halved until the test finds
 * nothing or the margin is negligible.
 */
final class LegCast {
    /** The margin that counts as none, as a share of the hitbox's size: 0.01 mm on a head. */
    private static final double TOLERANCE = 1e-4;

    private static final int MOST_HALVINGS = 24;

    /**
     * @param fraction how far along the leg
     * @param cover whether the actor is cover
     */
    record Touch(double fraction, Impact impact, boolean cover) {}

    /** A target as it stands when the bullet is some fraction of the way. */
    private record Placed(double fraction, double timeMs, Figure figure) {
        Shape shape(int hitbox) {
            return figure.hitboxes().get(hitbox).shape();
        }
    }

    private final Leg leg;
    private final Bullet bullet;
    private final List<Touch> touches = new ArrayList<>(2);

    private LegCast(Leg leg, Bullet bullet) {
        this.leg = leg;
        this.bullet = bullet;
    }

    /** In no particular order. A hitbox that is touched for a while may be there more than once. */
    static List<Touch> touches(Leg leg, Bullet bullet, List<? extends Target> targets) {
        LegCast cast = new LegCast(leg, bullet);
        for (Target target : targets) {
            if (target instanceof Figure || leg.fromMs() == leg.toMs()) {
                cast.standing(target.at(leg.fromMs()));
            } else {
                cast.moving(target);
            }
        }
        return cast.touches;
    }

    private void standing(@Nullable Figure figure) {
        if (figure == null) {
            return;
        }
        for (Solid hitbox : figure.hitboxes()) {
            double distance = hitbox.shape().entry(leg.ray(), bullet.radius());
            if (distance != Shape.NEVER) {
                add(figure, hitbox, distance == 0 ? 0 : distance / leg.ray().length(), distance);
            }
        }
    }

    private void add(Figure figure, Solid hitbox, double fraction, double distance) {
        Contact contact = bullet.contact(figure.actor(), figure.cover());
        if (contact != Contact.PASS) {
            touches.add(new Touch(
                    fraction,
                    new Impact(
                            contact,
                            figure.actor(),
                            hitbox.name(),
                            leg.ray().at(distance),
                            leg.before() + distance,
                            leg.timeMs(fraction)),
                    figure.cover()));
        }
    }

    private void moving(Target target) {
        double fromMs = leg.earliestMs();
        while (fromMs < leg.latestMs()) {
            double toMs = Math.min(leg.latestMs(), target.nextPoseMs(fromMs));
            // The stretch ends just before the next pose, which may be a teleport.
            Placed earlier = place(target, fromMs);
            Placed later = place(target, Math.nextDown(toMs));
            if (earlier != null && later != null) {
                List<Integer> all = IntStream.range(
                                0, earlier.figure().hitboxes().size())
                        .boxed()
                        .toList();
                boolean forwards = leg.fromMs() < leg.toMs();
                search(target, forwards ? earlier : later, forwards ? later : earlier, all, 0);
            }
            fromMs = toMs;
        }
    }

    private @Nullable Placed place(Target target, double timeMs) {
        Figure figure = target.at(timeMs);
        return figure == null
                ? null
                : new Placed((timeMs - leg.fromMs()) / (leg.toMs() - leg.fromMs()), timeMs, figure);
    }

    /** Looks for the first touch of each of these hitboxes between two instants, and returns those that it found. */
    private List<Integer> search(Target target, Placed from, Placed to, List<Integer> hitboxes, int halvings) {
        List<Integer> found = new ArrayList<>();
        Placed middle = hitboxes.isEmpty() ? null : place(target, (from.timeMs() + to.timeMs()) / 2);
        if (middle == null || !sameHitboxes(from, middle) || !sameHitboxes(from, to)) {
            return found;
        }
        List<Integer> unsure = new ArrayList<>();
        for (int i : hitboxes) {
            Shape shape = from.shape(i);
            Vec3 moved = to.shape(i).center().minus(shape.center());
            double margin = shape.placed(moved, Quat.IDENTITY).displacementTo(to.shape(i))
                    + 2 * shape.placed(moved.times(0.5), Quat.IDENTITY).displacementTo(middle.shape(i));
            boolean exact = margin <= shape.extent() * TOLERANCE || halvings == MOST_HALVINGS;
            Ray relative = Ray.between(
                    leg.position(from.fraction()), leg.position(to.fraction()).minus(moved));
            double entry = shape.entry(relative, bullet.radius() + (exact ? 0 : margin));
            if (entry != Shape.NEVER && exact) {
                double fraction = from.fraction()
                        + (to.fraction() - from.fraction()) * (entry == 0 ? 0 : entry / relative.length());
                add(
                        from.figure(),
                        from.figure().hitboxes().get(i),
                        fraction,
                        fraction * leg.ray().length());
                found.add(i);
            } else if (entry != Shape.NEVER) {
                unsure.add(i);
            }
        }
        found.addAll(search(target, from, middle, unsure, halvings + 1));
        unsure.removeAll(found);
        found.addAll(search(target, middle, to, unsure, halvings + 1));
        return found;
    }

    private static boolean sameHitboxes(Placed a, Placed b) {
        return a.figure().hitboxes().size() == b.figure().hitboxes().size();
    }
}
