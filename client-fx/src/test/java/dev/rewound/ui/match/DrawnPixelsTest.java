package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.Controls;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.rewind.Figure;
import dev.rewound.settings.Setting;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.paint.Painter;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Skin;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What you saw is what you hit, from the window's pixels to the server's verdict. The shooter strafes, and clicks in the
 * middle of a flick, through a 250 ms link, on a target that runs, jumps, crouches and spins.
 */
class DrawnPixelsTest extends MatchFixture {
    /** A skin's pieces lie this close over the hitbox that they are worn on. */
    private static final double SKIN_DEPTH_METRES = 0.03;

    private final Random random = new Random(3);
    private final List<String> clicked = new ArrayList<>();
    private final List<String> confirmed = new ArrayList<>();
    private int frames;

    @ParameterizedTest(name = "cursor aim: {0}")
    @ValueSource(booleans = {true, false})
    void everyClickOnADrawnPixelIsConfirmedOnTheHitboxUnderIt(boolean cursorAim) {
        settings.set(Setting.CURSOR_AIM, cursorAim);
        enter("ClockLab", Link.parse("rtt=250 jitter=20"));
        centrePointer();
        Screen.run(() -> me.session().addListener(new ArenaListener() {
            @Override
            public void shotJudged(ShotResult result) {
                confirmed.add(String.valueOf(result.verdict().hitbox()));
            }
        }));
        for (Skin skin : Skin.values()) {
            Screen.run(() -> other.session().setSkin(skin));
            for (String hitbox : Skeleton.NAMES) {
                clickOnce(skin, hitbox);
            }
        }
        play(1);

        assertThat(confirmed).hasSize(Skin.values().length * Skeleton.NAMES.size());
        for (int shot = 0; shot < clicked.size(); shot++) {
            assertThat(confirmed.get(shot)).as("shot %d", shot).isEqualTo(clicked.get(shot));
        }
    }

    private void clickOnce(Skin skin, String hitbox) {
        int before = clicked.size();
        for (int tries = 0; clicked.size() == before; tries++) {
            assertThat(tries).as("tries to see the %s's %s", skin, hitbox).isLessThan(60);
            Screen.run(() -> {
                dodge(Weapon.COOLDOWN_STEPS + 2);
                target(skin).flatMap(figure -> pixelToClick(figure, hitbox)).ifPresent(pixel -> {
                    flickThrough(pixel);
                    clicked.add(hitbox);
                });
            });
        }
    }

    private void dodge(int count) {
        boolean left = frames / count % 2 == 0;
        key(KeyEvent.KEY_RELEASED, left ? KeyCode.D : KeyCode.A);
        key(KeyEvent.KEY_PRESSED, left ? KeyCode.A : KeyCode.D);
        for (int i = 0; i < count; i++) {
            var arena = ArenaClient.of(other.session()).arena().orElseThrow();
            Vec3 at = arena.muzzle().orElseThrow();
            Vec3 way = Camera.direction(++frames / 25.0, 0).times(4).minus(at);
            arena.steer(new Controls(
                    way, frames % 150 == 0, frames % 200 > 160, at.plus(Camera.direction(frames / 7.0, 0))));
            step();
        }
    }

    private Optional<Figure> target(Skin skin) {
        String actor = Integer.toString(other.session().seat().getId());
        return Screen.props(stage).stream()
                .filter(prop -> prop instanceof Prop.Actor drawn && drawn.skin() == skin)
                .map(prop -> ((Prop.Actor) prop).figure())
                .filter(figure -> figure.actor().equals(actor))
                .findAny();
    }

    /** Any pixel that shows the hitbox. Under mouse look, the camera is first turned to bring one under the crosshair. */
    private Optional<Point2D> pixelToClick(Figure figure, String hitbox) {
        if (settings.get(Setting.CURSOR_AIM)) {
            List<Point2D> pixels = drawnPixels(figure, hitbox);
            return pixels.isEmpty() ? Optional.empty() : Optional.of(pixels.get(random.nextInt(pixels.size())));
        }
        Shape shape = figure.hitboxes().get(Skeleton.NAMES.indexOf(hitbox)).shape();
        lookAt(shape.nearestTo(shape.center().plus(Camera.direction(random.nextDouble(7), random.nextDouble(-1, 1)))));
        // The crosshair is on the corner that four pixels share.
        List<Point2D> pixels = drawnPixels(figure, hitbox);
        Point2D middle = new Point2D(stage.getWidth() / 2, stage.getHeight() / 2);
        return Optional.of(middle)
                .filter(at ->
                        pixels.stream().filter(pixel -> pixel.distance(at) < 1).count() == 4);
    }

    /** Draws the same moment again after each movement of the mouse. */
    private void lookAt(Vec3 point) {
        for (int i = 0; i < 6; i++) {
            Camera now = Screen.camera(stage);
            Camera wanted = Camera.looking(now.eye(), point);
            double right = -Math.IEEEremainder(wanted.yaw() - now.yaw(), 2 * Math.PI);
            moveMouse(
                    Math.rint(Math.max(-400, Math.min(400, right * 380))),
                    Math.rint((now.pitch() - wanted.pitch()) * 380));
            screen.frame(me.clock().nowMicros());
        }
    }

    /** The pixels of the window that show this hitbox, up to its very edge. The rasteriser says which, not the judge. */
    private List<Point2D> drawnPixels(Figure figure, String hitbox) {
        Image shown = window.getScene().snapshot(null);
        Raster whole = paint(Screen.props(stage));
        Raster body = paint(List.of(new Prop.Actor(figure, null)));
        Solid part = figure.hitboxes().get(Skeleton.NAMES.indexOf(hitbox));
        Raster alone = paint(List.of(new Prop.Hitboxes(List.of(part), new Pen(ColorRole.BODY, Pen.Style.SOLID))));
        return IntStream.range(0, whole.pixels.length)
                .filter(i -> alone.pixels[i] >>> 24 == 0xff)
                // A pixel on the seam between two hitboxes shows some of each.
                .filter(i -> IntStream.of(i, i - 1, i + 1, i - body.width, i + body.width)
                        .allMatch(near ->
                                near >= 0 && near < body.pixels.length && alone.nearness[near] == body.nearness[near]))
                .filter(i -> Math.abs(1 / whole.nearness[i] - 1 / body.nearness[i]) < SKIN_DEPTH_METRES)
                .filter(i -> shown.getPixelReader().getArgb(i % whole.width, i / whole.width) == whole.pixels[i])
                .mapToObj(i -> new Point2D(i % whole.width + 0.5, Math.floorDiv(i, whole.width) + 0.5))
                .toList();
    }

    private Raster paint(List<Prop> props) {
        Raster raster = new Raster((int) stage.getWidth(), (int) stage.getHeight());
        Painter.paint(raster, Screen.camera(stage), props, role -> Raster.argb(stage.color(role)), 1);
        return raster;
    }

    /** All of it between two frames. The pointer is already past the pixel when the window hears of the click. */
    private void flickThrough(Point2D pixel) {
        // A mouse event names a pixel by its corner.
        Point2D click = settings.get(Setting.CURSOR_AIM)
                ? pixel.subtract(0.5, 0.5)
                : stage.screenToLocal(new Robot().getMousePosition());
        moveMouse(50, 10);
        Screen.mouse(stage, MouseEvent.MOUSE_MOVED, click.subtract(50, 10));
        Screen.mouse(stage, MouseEvent.MOUSE_PRESSED, click);
        Screen.mouse(stage, MouseEvent.MOUSE_RELEASED, click.add(30, 5));
        Screen.mouse(stage, MouseEvent.MOUSE_MOVED, click.add(50, 10));
    }
}
