package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Labels the layers of a shot in a row above them, in the order in which they stand, each with a line to its head. For one picture. */
final class Callouts {
    private static final double SPACING_PIXELS = 146;
    private static final double LIFT_PIXELS = 24;
    private static final double HIGHEST_PIXELS = 52;
    private static final double HEAD_CLEARANCE = 0.05;

    private record Callout(Vec3 head, String text, ColorRole role) {}

    private record Placed(Callout callout, double x, double y) {}

    private final Camera camera;
    private final double height;
    private final List<Callout> callouts = new ArrayList<>();

    Callouts(Camera camera, double height) {
        this.camera = camera;
        this.height = Math.max(1, height);
    }

    void add(@Nullable TargetPlacement placement, String title, ColorRole role) {
        if (placement != null && !Extents.isAtEye(placement.target(), camera)) {
            callouts.add(new Callout(Extents.topOfHead(placement.target()), title + "\n" + placement.result(), role));
        }
    }

    List<Prop> props() {
        if (callouts.isEmpty()) {
            return List.of();
        }
        Vec3 first = callouts.get(0).head();
        Vec3 right = camera.right();
        Vec3 up = right.cross(camera.forward());
        Projection projection = new Projection(camera, 0, height);
        List<Prop> props = new ArrayList<>();
        List<Placed> row = new ArrayList<>();
        for (Callout callout : callouts) {
            Vec3 overHead = callout.head().plus(up.times(HEAD_CLEARANCE));
            projection
                    .project(overHead)
                    .filter(at -> callout.head().distanceTo(first) < Framing.FURTHEST_LAYER)
                    .ifPresentOrElse(
                            at -> row.add(new Placed(callout, at.getX(), at.getY())),
                            () -> props.add(new Prop.Label(overHead, callout.text(), callout.role())));
        }
        row.sort(Comparator.comparingDouble(Placed::x));
        double middle = row.stream().mapToDouble(Placed::x).average().orElse(0);
        double y = Math.max(
                HIGHEST_PIXELS, row.stream().mapToDouble(Placed::y).min().orElse(0) - LIFT_PIXELS);
        for (int i = 0; i < row.size(); i++) {
            Callout callout = row.get(i).callout();
            double x = middle + (i - (row.size() - 1) / 2.0) * SPACING_PIXELS;
            double distance = callout.head().distanceTo(camera.eye());
            Vec3 anchor = projection.rayAt(x, y).at(distance);
            Vec3 foot = projection.rayAt(x, y - 8).at(distance);
            Vec3 head = callout.head().plus(foot.minus(callout.head()).unit().times(HEAD_CLEARANCE * 0.85));
            props.add(new Prop.Line(foot, head, new Pen(callout.role(), Pen.Style.OUTLINE, 0.8, 1)));
            props.add(new Prop.Label(anchor, callout.text(), callout.role()));
        }
        return props;
    }
}
