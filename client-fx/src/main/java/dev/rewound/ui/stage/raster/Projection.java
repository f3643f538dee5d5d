package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.HalfSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/**
 * A camera's picture of a given size. View space has the eye at its origin, with x to the right, y up and z ahead;
 * going there first is what keeps precision far from the world's origin.
 */
public final class Projection {
    /** Nothing closer to the eye than this is drawn, in metres. */
    public static final double NEAR = 0.05;

    private static final double REACH = 100_000;

    private static final Vec3 BACKWARDS = new Vec3(0, 0, -1);

    private final Vec3 eye;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 forward;
    private final double centerX;
    private final double centerY;
    private final double focalLength;

    public Projection(Camera camera, double width, double height) {
        eye = camera.eye();
        forward = camera.forward();
        right = camera.right();
        up = camera.up();
        centerX = width / 2;
        centerY = height / 2;
        focalLength = Math.max(1, centerY) / Math.tan(camera.fieldOfView() / 2);
    }

    /** Where a point appears, which may be outside the picture; empty if it is behind the camera. */
    public Optional<Point2D> project(Vec3 point) {
        Vec3 view = toView(point);
        return view.z() >= NEAR ? Optional.of(new Point2D(x(view), y(view))) : Optional.empty();
    }

    /** The ray from the eye through a point of the picture. */
    public Ray rayAt(double x, double y) {
        return new Ray(
                eye,
                forward.plus(right.times(slopeX(x))).plus(up.times(slopeY(y))).unit(),
                REACH);
    }

    public Vec3 eye() {
        return eye;
    }

    /** Pixels per metre, one metre ahead. */
    public double focalLength() {
        return focalLength;
    }

    public Vec3 toView(Vec3 point) {
        return turnToView(point.minus(eye));
    }

    Vec3 turnToView(Vec3 direction) {
        return new Vec3(direction.dot(right), direction.dot(up), direction.dot(forward));
    }

    double x(Vec3 view) {
        return x(view.x(), view.z());
    }

    double y(Vec3 view) {
        return y(view.y(), view.z());
    }

    double x(double aside, double depth) {
        return centerX + focalLength * aside / depth;
    }

    double y(double above, double depth) {
        return centerY - focalLength * above / depth;
    }

    Vec3 turnToWorld(Vec3 view) {
        return right.times(view.x()).plus(up.times(view.y())).plus(forward.times(view.z()));
    }

    double slopeX(double x) {
        return (x - centerX) / focalLength;
    }

    double slopeY(double y) {
        return (centerY - y) / focalLength;
    }

    /** A point of view space as x and y in the picture, with its nearness, 1 / depth, for z. */
    Vec3 toPicture(Vec3 view) {
        return new Vec3(x(view), y(view), 1 / view.z());
    }

    /** What is ahead of the camera of a world polygon or line, as by {@link #toPicture}. */
    public List<Vec3> clipped(List<Vec3> corners) {
        List<Vec3> view = new ArrayList<>(corners.size());
        for (Vec3 corner : corners) {
            view.add(toView(corner));
        }
        return clippedFromView(view);
    }

    List<Vec3> clippedFromView(List<Vec3> view) {
        List<Vec3> kept = HalfSpace.clip(view, BACKWARDS, -NEAR);
        kept.replaceAll(this::toPicture);
        return kept;
    }

    /** Whether any of this ball may be in the picture. */
    public boolean sees(Vec3 center, double radius) {
        Vec3 view = toView(center);
        double far = view.z() + radius;
        return far > NEAR
                && (Math.abs(view.x()) - radius) * focalLength < far * centerX
                && (Math.abs(view.y()) - radius) * focalLength < far * centerY;
    }
}
