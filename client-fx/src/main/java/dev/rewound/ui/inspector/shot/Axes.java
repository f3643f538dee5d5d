package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Stretched;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.trace.TraceHeader;
import java.util.List;

/** From a trace's space to the stage's, which is Y-up, right-handed and in metres, so that nothing is mirrored. */
public record Axes(boolean zUp, boolean leftHanded, double unitsPerMeter) {
    public static Axes of(TraceHeader header) {
        return new Axes(header.zUp(), header.leftHanded(), header.unitsPerMeter());
    }

    public Vec3 point(Vec3 v) {
        return turned(v).times(1 / unitsPerMeter);
    }

    /** The other way: a point of the stage in the trace's own axes and units. */
    public Vec3 toTrace(Vec3 v) {
        double mirror = leftHanded ? -1 : 1;
        return (zUp ? new Vec3(v.x(), -v.z() * mirror, v.y()) : new Vec3(v.x(), v.y(), v.z() * mirror))
                .times(unitsPerMeter);
    }

    private Vec3 turned(Vec3 v) {
        double mirror = leftHanded ? -1 : 1;
        return zUp ? new Vec3(v.x(), v.z(), -v.y() * mirror) : new Vec3(v.x(), v.y(), v.z() * mirror);
    }

    /** In a mirror a turn goes the other way about its axis. */
    Quat rotation(Quat q) {
        Vec3 axis = turned(new Vec3(q.x(), q.y(), q.z())).times(leftHanded ? -1 : 1);
        return new Quat(axis.x(), axis.y(), axis.z(), q.w());
    }

    public Shape shape(Shape shape) {
        if (shape instanceof Sphere sphere) {
            return new Sphere(point(sphere.center()), sphere.radius() / unitsPerMeter);
        }
        if (shape instanceof Capsule capsule) {
            return new Capsule(point(capsule.a()), point(capsule.b()), capsule.radius() / unitsPerMeter);
        }
        if (shape instanceof Stretched stretched) {
            return shape(stretched.roughly());
        }
        Box box = shape instanceof Mesh mesh ? mesh.bounds() : (Box) shape;
        Vec3 half = point(box.halfSize());
        return new Box(point(box.center()), new Vec3(half.x(), half.y(), Math.abs(half.z())), rotation(box.rotation()));
    }

    public Figure figure(Figure figure) {
        List<Solid> hitboxes = figure.hitboxes().stream()
                .map(hitbox -> new Solid(hitbox.name(), shape(hitbox.shape())))
                .toList();
        return new Figure(
                figure.actor(), point(figure.position()), rotation(figure.rotation()), hitboxes, figure.cover());
    }

    /** Times stay as they are. */
    Trajectory trajectory(Trajectory trajectory) {
        return new Trajectory(
                point(trajectory.start()),
                point(trajectory.end()),
                trajectory.path().stream()
                        .map(corner -> new Waypoint(point(corner.position()), corner.viewMs()))
                        .toList());
    }

    Impact impact(Impact impact) {
        return new Impact(
                impact.contact(),
                impact.actor(),
                impact.name(),
                point(impact.position()),
                impact.distance() / unitsPerMeter,
                impact.timeMs());
    }
}
