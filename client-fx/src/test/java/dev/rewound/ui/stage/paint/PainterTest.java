package dev.rewound.ui.stage.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class PainterTest {
    private static final int SIDE = 120;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final Camera FRONT = Camera.looking(new Vec3(0, 1.1, 3), new Vec3(0, 1.1, 0));
    private static final Figure PLAYER = Portraits.standing("a", Vec3.ZERO, 0.5);
    private static final Prop WALL =
            new Prop.Obstacle(new Box(new Vec3(0, 1, 1.5), new Vec3(9, 3, 0.1), Quat.IDENTITY), 1);

    @Test
    void aShapeCoversExactlyThePixelsThroughWhichItIsHit() {
        Random random = new Random(2);
        int hits = 0;
        for (int round = 0; round < 90; round++) {
            Vec3 origin = round % 2 == 0 ? Vec3.ZERO : new Vec3(20_000, 50, -20_000);
            Shape shape = shape(round % 3, random).placed(origin, Quat.aboutY(random.nextDouble(7)));
            Camera camera = Camera.orbiting(origin, random.nextDouble(7), random.nextDouble(-1.5, 1.5), 3.2)
                    .withFieldOfView(random.nextDouble(0.6, 2));
            Raster raster = paint(camera, new Prop.Obstacle(shape, 1));
            Projection projection = new Projection(camera, SIDE, SIDE);
            for (int i = 0; i < SIDE * SIDE; i += 3) {
                int x = i % SIDE;
                int y = i / SIDE;
                int corners = cornersHit(shape, projection, x, y, 1);
                if (corners == 4) {
                    hits++;
                    var ray = projection.rayAt(x + 0.5, y + 0.5);
                    double depth = projection.toView(ray.at(shape.entry(ray))).z();
                    assertThat(raster.nearness[i] * depth)
                            .as("%s at %d, %d", shape, x, y)
                            .isBetween(0.97, 1.03);
                } else if (corners == 0 && cornersHit(shape, projection, x, y, 0) == 0 && raster.nearness[i] > 0) {
                    // Only a sharp corner can poke in between the samples.
                    assertThat(shape).as("%s at %d, %d", shape, x, y).isInstanceOf(Box.class);
                    assertThat(cornersHit(shape, projection, x, y, 2) + cornersHit(shape, projection, x, y, 3))
                            .isPositive();
                }
            }
        }
        assertThat(hits).isGreaterThan(5_000);
    }

    @Test
    void aCapsuleThatReachesBehindTheCameraCoversThePixelsThroughWhichItIsHit() {
        Random random = new Random(4);
        Camera camera = Camera.looking(Vec3.ZERO, new Vec3(0, 0, 1)).withFieldOfView(1.8);
        Projection projection = new Projection(camera, SIDE, SIDE);
        int hits = 0;
        for (int round = 0; round < 20; round++) {
            double angle = random.nextDouble(7);
            Vec3 aside = new Vec3(Math.cos(angle), Math.sin(angle), 0).times(random.nextDouble(0.4, 1));
            Shape shape = new Capsule(aside.plus(new Vec3(0, 0, -1)), aside.plus(new Vec3(0, 0, 2)), 0.2);
            Raster raster = paint(camera, new Prop.Obstacle(shape, 1));
            for (int i = 0; i < SIDE * SIDE; i += 3) {
                int corners = cornersHit(shape, projection, i % SIDE, i / SIDE, 1);
                if (corners == 0 || corners == 4) {
                    hits += corners / 4;
                    assertThat(raster.nearness[i] > 0).as("%s at %d", shape, i).isEqualTo(corners == 4);
                }
            }
        }
        assertThat(hits).isGreaterThan(1_000);
    }

    @Test
    void everySkinCoversAllOfItsHitboxes() {
        Projection projection = new Projection(FRONT, SIDE, SIDE);
        for (Skin skin : Skin.values()) {
            Raster raster = paint(FRONT, new Prop.Actor(PLAYER, skin));
            for (int i = 0; i < SIDE * SIDE; i++) {
                int row = i / SIDE;
                if (Judge.firstEntry(projection.rayAt(i % SIDE + 0.5, row + 0.5), PLAYER.hitboxes()) != Shape.NEVER) {
                    assertThat(raster.pixels[i] >>> 24).isGreaterThan(100);
                }
            }
        }
    }

    @Test
    void anyTwoSkinsDifferInOutline() {
        List<BitSet> outlines = new ArrayList<>();
        for (Skin skin : Skin.values()) {
            BitSet outline = covered(paint(FRONT, new Prop.Actor(PLAYER, skin)));
            for (BitSet other : outlines) {
                BitSet difference = (BitSet) other.clone();
                difference.xor(outline);
                assertThat(difference.cardinality()).as(skin.label()).isGreaterThan(outline.cardinality() / 30);
            }
            outlines.add(outline);
        }
    }

    @Test
    void aLongWallHidesAFigureWhateverTheOrderAndTheirCentres() {
        Prop wall = new Prop.Obstacle(new Box(new Vec3(40, 1, 1.5), new Vec3(50, 3, 0.1), Quat.IDENTITY), 1);
        Prop actor = new Prop.Actor(PLAYER, Skin.FOX);
        assertThat(paint(FRONT, wall, actor).pixels).isEqualTo(paint(FRONT, wall).pixels);
        assertThat(paint(FRONT, actor, wall).pixels).isEqualTo(paint(FRONT, wall).pixels);
    }

    @Test
    void aFigureOnACrateShowsOverItAndShadesItsTop() {
        Camera camera = Camera.orbiting(Vec3.ZERO, Math.PI, -0.7, 4);
        Prop ground = new Prop.Ground(new Vec3(0, -0.9, 0), 8, false);
        Prop crate = new Prop.Obstacle(new Box(new Vec3(0, -0.45, 0.3), new Vec3(2, 0.45, 2), Quat.IDENTITY), 1);
        Prop actor = new Prop.Actor(PLAYER, null);
        Vec3 shin = PLAYER.hitboxes().get(4).shape().center();
        Vec3 shadow = new Vec3(-0.55, 0, -0.52);
        Raster both = paint(camera, ground, crate, actor);
        assertThat(at(both, camera, shin)).isEqualTo(at(paint(camera, actor), camera, shin));
        assertThat(at(both, camera, shadow) & 0xff00)
                .isLessThan(at(paint(camera, ground, crate), camera, shadow) & 0xff00);
    }

    @Test
    void seeThroughCoverShowsTheFigureBehindIt() {
        Prop glass = new Prop.Obstacle(((Prop.Obstacle) WALL).shape(), 0.3);
        Vec3 head = PLAYER.hitboxes().get(0).shape().center();
        assertThat(at(paint(FRONT, glass, new Prop.Actor(PLAYER, null)), FRONT, head) >> 16 & 0xff)
                .isGreaterThan(100);
    }

    @Test
    void theStylesDifferWithoutColourAndShowThroughCover() {
        List<List<Integer>> pictures = new ArrayList<>();
        for (Pen.Style style : Pen.Style.values()) {
            Prop hitboxes = new Prop.Hitboxes(PLAYER.hitboxes(), new Pen(ColorRole.DANGER, style));
            pictures.add(Arrays.stream(paint(FRONT, hitboxes).pixels)
                    .map(pixel -> pixel >>> 24)
                    .boxed()
                    .toList());
            boolean hidden = Arrays.equals(paint(FRONT, hitboxes, WALL).pixels, paint(FRONT, WALL).pixels);
            assertThat(hidden).as(style.name()).isEqualTo(style == Pen.Style.SOLID);
        }
        assertThat(pictures.stream().distinct().count()).isEqualTo(Pen.Style.values().length);
    }

    @Test
    void aLineFromBehindTheCameraIsDrawnEitherWayRound() {
        Vec3 behind = new Vec3(0.3, 0.9, 30);
        Vec3 ahead = new Vec3(0.3, 0.9, -30);
        Pen pen = new Pen(ColorRole.DANGER, Pen.Style.OUTLINE, 1, 3);
        for (Prop line : List.of(new Prop.Line(behind, ahead, pen), new Prop.Line(ahead, behind, pen))) {
            assertThat(at(paint(FRONT, line), FRONT, new Vec3(0.3, 0.9, 1))).isEqualTo(RED);
        }
    }

    @Test
    void shapesWithNoSizeOrAroundTheEyeOrHugePaintNothingWrong() {
        Vec3 eye = FRONT.eye();
        List<Solid> odd = List.of(
                new Solid("point", new Sphere(Vec3.ZERO, 0)),
                new Solid("flat", new Box(Vec3.ZERO, Vec3.ZERO, Quat.IDENTITY)),
                new Solid("around", new Sphere(eye, 1)),
                new Solid("room", new Box(eye, new Vec3(1e7, 1e7, 1e7), Quat.IDENTITY)),
                new Solid("through", new Capsule(eye.plus(new Vec3(0, 0, 5)), eye.minus(new Vec3(0, 0, 5)), 0.2)));
        for (Pen.Style style : Pen.Style.values()) {
            Pen pen = new Pen(ColorRole.DANGER, style);
            Raster raster = paint(FRONT, new Prop.Hitboxes(odd, pen), new Prop.Line(eye, eye, pen));
            assertThat(covered(raster).cardinality()).as(style.name()).isZero();
        }
    }

    @Test
    void bandsPaintTheSamePictureAsTheWhole() {
        List<Prop> props = new ArrayList<>(Prop.scenery(GameMap.YARD));
        props.add(new Prop.Actor(PLAYER, Skin.WIZARD));
        props.add(new Prop.Hitboxes(PLAYER.hitboxes(), new Pen(ColorRole.DANGER, Pen.Style.HATCHED)));
        ToIntFunction<ColorRole> palette = role -> 0xff000000 | role.name().hashCode();
        Raster whole = new Raster(SIDE, SIDE);
        Raster banded = new Raster(SIDE, SIDE);
        Painter.paint(whole, FRONT, props, palette, 1);
        for (int band = 0; band < 7; band++) {
            Painter.paint(banded.band(band, 7), FRONT, props, palette, 1);
        }
        assertThat(banded.pixels).isEqualTo(whole.pixels);
    }

    private static Shape shape(int kind, Random random) {
        Vec3 a = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
        return switch (kind) {
            case 0 -> new Sphere(a, random.nextDouble(0.2, 0.9));
            case 1 -> new Capsule(a, a.times(-1), random.nextDouble(0.2, 0.6));
            default -> new Box(a, new Vec3(random.nextDouble(0.2, 0.8), 0.5, 0.3), Quat.aboutY(1));
        };
    }

    private static int cornersHit(Shape shape, Projection projection, int x, int y, double reach) {
        int hit = 0;
        for (double dx : new double[] {-reach, reach}) {
            for (double dy : new double[] {-reach, reach}) {
                hit += shape.entry(projection.rayAt(x + 0.5 + dx, y + 0.5 + dy)) == Shape.NEVER ? 0 : 1;
            }
        }
        return hit;
    }

    private static Raster paint(Camera camera, Prop... props) {
        Raster raster = new Raster(SIDE, SIDE);
        Painter.paint(
                raster,
                camera,
                List.of(props),
                role -> role == ColorRole.DANGER || role == ColorRole.BODY ? RED : GREEN,
                1);
        return raster;
    }

    private static int at(Raster raster, Camera camera, Vec3 point) {
        Point2D pixel = new Projection(camera, SIDE, SIDE).project(point).orElseThrow();
        return raster.pixels[raster.row(pixel.getY()) * SIDE + raster.column(pixel.getX())];
    }

    private static BitSet covered(Raster raster) {
        BitSet covered = new BitSet();
        for (int i = 0; i < raster.pixels.length; i++) {
            covered.set(i, raster.pixels[i] >>> 24 > 127);
        }
        return covered;
    }
}
