package dev.rewound.ui.stage.paint;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.DepthCues;
import dev.rewound.ui.stage.raster.MeshRasteriser;
import dev.rewound.ui.stage.raster.Polygons;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.raster.Shadows;
import dev.rewound.ui.stage.raster.Solids;
import dev.rewound.ui.stage.raster.Strokes;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints one picture, and decides in which order. Text is left to {@code Captions}. Each band has its own painter. */
public final class Painter {
    /** A larger picture is shared among threads, since every band repeats the geometry. */
    private static final int PIXELS_PER_BAND = 1_100_000;

    private static final int MOST_BANDS =
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors()));

    /** The largest picture that takes no longer than one band. */
    public static final double MOST_PIXELS = PIXELS_PER_BAND * MOST_BANDS;

    /** How far beyond its cutaway a level mesh is free of haze. */
    private static final double CLEAR_METRES = 5;

    private final Raster raster;
    private final Projection projection;
    private final ToIntFunction<ColorRole> palette;
    private final Polygons polygons;
    private final Solids solids;
    private final OverlayPainter overlays;
    private final List<Prop> props;

    private Painter(Raster raster, Camera camera, List<Prop> props, ToIntFunction<ColorRole> palette, double scale) {
        this.raster = raster;
        this.props = props;
        this.palette = palette;
        projection = new Projection(camera, raster.width, raster.height);
        polygons = new Polygons(raster);
        solids = new Solids(raster, projection, polygons);
        overlays = new OverlayPainter(raster, projection, polygons, new Strokes(raster, scale), palette);
    }

    /** The scale is the number of the raster's pixels to one of the window's. */
    public static void paint(
            Raster raster, Camera camera, List<Prop> props, ToIntFunction<ColorRole> palette, double scale) {
        // A mesh covers each pixel several times, so it is worth every thread at any size.
        int bands = props.stream().anyMatch(Prop.Level.class::isInstance)
                ? MOST_BANDS
                : Math.min(MOST_BANDS, 1 + raster.pixels.length / PIXELS_PER_BAND);
        IntStream.range(0, bands)
                .parallel()
                .forEach(band -> new Painter(raster.band(band, bands), camera, props, palette, scale).paint());
    }

    private void paint() {
        Optional<Prop.Ground> ground = all(Prop.Ground.class).findFirst();
        ground.ifPresentOrElse(new Backdrop(raster, projection, polygons, overlays, palette)::paint, raster::clear);
        all(Prop.Level.class).forEach(this::paintLevel);
        List<Prop.Obstacle> obstacles =
                farthestFirst(Prop.Obstacle.class, obstacle -> obstacle.shape().center());
        List<Prop.Actor> actors =
                farthestFirst(Prop.Actor.class, actor -> actor.figure().position());
        ObstaclePainter cover = new ObstaclePainter(solids, projection, palette);
        obstacles.stream().filter(obstacle -> obstacle.opacity() >= 1).forEach(cover::paint);
        ground.ifPresent(level -> paintShadows(level.center().y(), obstacles, actors));
        actors.forEach(new ActorPainter(solids, projection, palette.applyAsInt(ColorRole.BODY))::paint);
        all(Prop.Hitboxes.class).filter(Painter::isSolid).forEach(this::paintSolid);
        obstacles.stream().filter(obstacle -> obstacle.opacity() < 1).forEach(cover::paint);
        all(Prop.Glass.class).flatMap(glass -> glass.polygons().stream()).forEach(cover::paintGlass);
        props.forEach(this::paintOverlay);
    }

    private void paintLevel(Prop.Level level) {
        int color = palette.applyAsInt(ColorRole.LEVEL);
        int edgeColor = Raster.mix(color, palette.applyAsInt(ColorRole.TEXT), Raster.alpha(0.45));
        new MeshRasteriser(raster, projection, level, color, edgeColor).paint();
        double cutDepth = level.cutaway().depth();
        double clearDepth = Double.isFinite(cutDepth)
                ? cutDepth
                : projection.eye().y() - level.cutaway().floorHeight();
        DepthCues.apply(
                raster, projection, Math.max(0, clearDepth) + CLEAR_METRES, palette.applyAsInt(ColorRole.HILLS));
    }

    private void paintShadows(double groundHeight, List<Prop.Obstacle> obstacles, List<Prop.Actor> actors) {
        Shadows shadows = new Shadows(raster, projection, polygons);
        obstacles.forEach(obstacle -> shadows.onGround(obstacle.shape(), groundHeight));
        for (Prop.Actor actor : actors) {
            List<Solid> hitboxes = actor.figure().hitboxes();
            hitboxes.forEach(hitbox -> shadows.onGround(hitbox.shape(), groundHeight));
            if (all(Prop.Level.class).findAny().isPresent()) {
                hitboxes.forEach(hitbox -> shadows.onCover(
                        hitbox.shape(), actor.figure().position().y()));
            }
            for (Prop.Obstacle obstacle : obstacles) {
                if (obstacle.shape() instanceof Box box
                        && isUnder(box, actor.figure().position())) {
                    hitboxes.forEach(hitbox -> shadows.onCover(hitbox.shape(), top(box)));
                }
            }
        }
    }

    private static boolean isUnder(Box box, Vec3 feet) {
        return feet.y() > top(box) - 0.01 && box.distanceTo(feet) < 1.5;
    }

    private static double top(Box box) {
        return box.center().y() + box.halfSize().y();
    }

    private static boolean isSolid(Prop.Hitboxes hitboxes) {
        return hitboxes.pen().style() == Pen.Style.SOLID;
    }

    private void paintSolid(Prop.Hitboxes hitboxes) {
        Pen pen = hitboxes.pen();
        hitboxes.solids().forEach(solid -> solids.paint(solid.shape(), palette.applyAsInt(pen.role()), pen.opacity()));
    }

    private void paintOverlay(Prop prop) {
        if (prop instanceof Prop.Hitboxes hitboxes && !isSolid(hitboxes)) {
            hitboxes.solids().forEach(solid -> overlays.hitbox(solid.shape(), hitboxes.pen()));
        } else if (prop instanceof Prop.Line line) {
            overlays.line(line.from(), line.to(), line.pen());
        } else if (prop instanceof Prop.Circle circle) {
            overlays.circle(circle);
        } else if (prop instanceof Prop.Marker marker) {
            overlays.marker(marker);
        }
    }

    /** The depth buffer needs no order, but smooth edges blend with whatever was painted before them. */
    private <T extends Prop> List<T> farthestFirst(Class<T> kind, Function<T, Vec3> place) {
        return all(kind)
                .sorted(Comparator.comparingDouble(prop -> -place.apply(prop).distanceTo(projection.eye())))
                .toList();
    }

    private <T extends Prop> Stream<T> all(Class<T> kind) {
        return props.stream().filter(kind::isInstance).map(kind::cast);
    }
}
