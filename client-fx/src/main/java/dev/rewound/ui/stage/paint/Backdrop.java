package dev.rewound.ui.stage.paint;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.Polygons;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.List;
import java.util.function.ToIntFunction;

/** Paints the sky, the far hills and the floor: everything that hides nothing. For one thread. */
record Backdrop(
        Raster raster,
        Projection projection,
        Polygons polygons,
        OverlayPainter overlays,
        ToIntFunction<ColorRole> palette) {
    private static final int PEAKS = 36;
    private static final double MOST_TILES = 24;
    private static final double FENCE_HEIGHT = 0.7;

    void paint(Prop.Ground ground) {
        paintSky();
        paintHills(0.2, 0.003, 110, 0);
        paintHills(0.11, -0.003, 230, 0.5);
        paintFloor(ground);
        if (ground.fenced()) {
            paintMarkings(ground);
        }
    }

    /** The camera never rolls, so each row has one colour. */
    private void paintSky() {
        int horizon = palette.applyAsInt(ColorRole.HORIZON);
        int sky = palette.applyAsInt(ColorRole.SKY);
        int land = palette.applyAsInt(ColorRole.LAND);
        int hills = hills(230);
        for (int y = raster.top; y < raster.bottom; y++) {
            double rise = projection.rayAt(raster.width / 2.0, y).direction().y();
            raster.clearRow(
                    y,
                    rise > 0
                            ? Raster.mix(horizon, sky, Raster.alpha(Math.sqrt(rise * 2.6)))
                            : Raster.mix(hills, land, Raster.alpha(-rise * 5)));
        }
    }

    private int hills(int clearness) {
        return Raster.mix(palette.applyAsInt(ColorRole.HORIZON), palette.applyAsInt(ColorRole.HILLS), clearness);
    }

    /** They keep their distance from the eye, and so show which way it looks. */
    private void paintHills(double tallest, double base, int clearness, double offset) {
        double sector = 2 * Math.PI / PEAKS;
        for (int i = 0; i < PEAKS; i++) {
            double uneven = (i + offset) * (i + 3) * 0.618 % 1;
            double yaw = (i + offset + uneven * 0.6) * sector;
            double rise = tallest * (0.2 + 0.45 * uneven);
            Vec3 peak = far(yaw, rise);
            Vec3 foot = far(yaw + rise * 0.4, Math.abs(base));
            int color = hills(clearness);
            fill(List.of(far(yaw - sector - rise, base), peak, far(yaw + sector + rise, base)), color, 1);
            fill(List.of(foot, peak, far(yaw + sector + rise, Math.abs(base))), hills(clearness - 36), 1);
        }
    }

    private Vec3 far(double yaw, double pitch) {
        return projection.eye().plus(Camera.direction(yaw, pitch).times(100));
    }

    private void paintFloor(Prop.Ground ground) {
        double half = ground.halfSize();
        Vec3 center = ground.center();
        double margin = ground.fenced() ? 1.2 : 0;
        fill(square(center, half + margin), palette.applyAsInt(ColorRole.FLOOR), 1);
        double tile = half > 10 ? 2 : 1;
        while (2 * half / tile > MOST_TILES) {
            tile *= 2;
        }
        int count = (int) (half / tile);
        for (int column = -count; column < count; column++) {
            for (int row = -count + (column & 1); row < count; row += 2) {
                Vec3 middle = center.plus(new Vec3(column + 0.5, 0, row + 0.5).times(tile));
                if (projection.sees(middle, tile)) {
                    fill(square(middle, tile / 2), palette.applyAsInt(ColorRole.TILE), 1);
                }
            }
        }
    }

    private void paintMarkings(Prop.Ground ground) {
        Pen paint = new Pen(ColorRole.EDGE, Pen.Style.OUTLINE, 0.45, 2);
        overlays.circle(new Prop.Circle(ground.center(), 2, paint));
        overlays.circle(new Prop.Circle(ground.center(), ground.halfSize() * 0.56, paint.withOpacity(0.25)));
        // A body is wider than the point that the map holds in.
        List<Vec3> corners = square(ground.center(), ground.halfSize() + 0.4);
        Vec3 rise = new Vec3(0, FENCE_HEIGHT, 0);
        int posts = (int) Math.min(MOST_TILES, ground.halfSize());
        for (int i = 0; i < corners.size(); i++) {
            Vec3 from = corners.get(i);
            Vec3 to = corners.get((i + 1) % corners.size());
            fill(List.of(from, to, to.plus(rise), from.plus(rise)), palette.applyAsInt(ColorRole.EDGE), 0.14);
            overlays.line(from, to, paint);
            overlays.line(from.plus(rise), to.plus(rise), paint.withOpacity(1));
            for (int post = 0; post < posts; post++) {
                Vec3 foot = from.towards(to, (double) post / posts);
                overlays.line(foot, foot.plus(rise), paint);
            }
        }
    }

    private void fill(List<Vec3> corners, int color, double opacity) {
        polygons.fill(projection.clipped(corners), color, opacity);
    }

    private static List<Vec3> square(Vec3 center, double half) {
        return List.of(
                center.plus(new Vec3(-half, 0, -half)),
                center.plus(new Vec3(half, 0, -half)),
                center.plus(new Vec3(half, 0, half)),
                center.plus(new Vec3(-half, 0, half)));
    }
}
