package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Leg;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where a shot goes, in the stage's space.
 *
 * @param radius of the sphere that is swept; 0 for a ray
 * @param reach how far along it the shot got
 */
public record ShotPath(Trajectory trajectory, double radius, double reach) {
    /** A thin projectile is drawn as a dot of this many pixels. */
    private static final double PROJECTILE_PIXELS = 5;

    /** As far as a verdict's last hit. A miss has no distance of its own, and stops at the first cover. */
    public static ShotPath of(Trace trace, Shot shot, Trajectory trajectory, Side side, Verdict verdict) {
        List<Verdict> more = verdict.more();
        Double distance = (more.isEmpty() ? verdict : more.get(more.size() - 1)).distance();
        double reach = distance != null ? distance : Math.min(shot.blockedAt(side), toLevel(trace, shot, trajectory));
        Axes axes = Axes.of(trace.header());
        return new ShotPath(
                axes.trajectory(trajectory), shot.radius() / axes.unitsPerMeter(), reach / axes.unitsPerMeter());
    }

    private static double toLevel(Trace trace, Shot shot, Trajectory trajectory) {
        Bullet bullet = new ShotJudge(trace, shot).bullet();
        double length = 0;
        for (Leg leg : trajectory.legs()) {
            Impact wall = trace.level().firstImpact(leg.ray(), bullet);
            if (wall != null) {
                return length + wall.distance();
            }
            length += leg.ray().length();
        }
        return length;
    }

    public Vec3 start() {
        return trajectory.start();
    }

    public Vec3 stop() {
        return trajectory.at(reach);
    }

    /** Its straight parts between two distances from the start. */
    List<Ray> between(double from, double to) {
        List<Ray> parts = new ArrayList<>();
        for (Leg leg : trajectory.legs()) {
            double first = Math.max(0, from - leg.before());
            double last = Math.min(leg.ray().length(), to - leg.before());
            if (last > first) {
                parts.add(new Ray(leg.ray().at(first), leg.ray().direction(), last - first));
            }
        }
        return parts;
    }

    /** The straight part that passes nearest to a point. */
    public Ray legNear(Vec3 point) {
        return trajectory.legs().stream()
                .map(Leg::ray)
                .min(Comparator.<Ray, Boolean>comparing(ray -> ray.length() == 0)
                        .thenComparingDouble(ray -> ray.distanceTo(point)))
                .orElseThrow();
    }

    /** How far a projectile has come at a time, up to its reach. A shot that takes no time is always there. */
    public double flownAt(double timeMs) {
        for (Leg leg : trajectory.isPath() ? trajectory.legs() : List.<Leg>of()) {
            if (timeMs < leg.toMs()) {
                return Math.min(reach, leg.before() + leg.ray().along(trajectory.positionAt(timeMs)));
            }
        }
        return reach;
    }

    public List<Prop> lines(double from, double to, Pen pen) {
        return between(from, to).stream()
                .<Prop>map(part -> new Prop.Line(part.start(), part.end(), pen))
                .toList();
    }

    /** The space that a thick shot sweeps on its way. */
    List<Prop> sweep(double to, Pen pen) {
        List<Solid> parts = between(0, to).stream()
                .map(part -> new Solid("", new Capsule(part.start(), part.end(), radius)))
                .toList();
        // The outlines of many short parts would look like a string of beads.
        return radius == 0
                ? List.of()
                : List.of(new Prop.Hitboxes(
                        parts, new Pen(pen.role(), parts.size() > 3 ? Pen.Style.GHOST : Pen.Style.TINTED, 0.6, 1)));
    }

    /** The bullet itself, with its centre at a point. */
    public Prop bullet(Vec3 center, Pen pen) {
        return radius == 0
                ? new Prop.Marker(center, Prop.Symbol.DOT, pen, PROJECTILE_PIXELS)
                : new Prop.Hitboxes(
                        List.of(new Solid("", new Sphere(center, radius))),
                        new Pen(pen.role(), Pen.Style.TINTED, pen.opacity(), 1.6));
    }
}
