package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.Controls;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.rewind.Figure;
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
import org.junit.jupiter.api.Test;

/**
 * What you saw is what you hit, from the window's pixels to the server's verdict. The shooter strafes, and clicks in the
 * middle of a flick, through a 250 ms link, on a target that runs, jumps, crouches and spins.
 */
class DrawnPixelsTest extends MatchFixture {
    /** A skin's pieces lie this close over the hitbox that they are worn on. */
    private static final double SKIN_DEPTH_METRES = 0.03;

    private final Random random = new Random(Integer.getInteger("rewound.seed", 3));
    private final List<String> clicked = new ArrayList<>();
    private final List<String> confirmed = new ArrayList<>();
    private int frames;

    @Test
    void everyClickOnADrawnPixelIsConfirmedOnTheHitboxUnderIt() {
        enter("ClockLab", Link.parse("rtt=250 jitter=20"));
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
                target(skin).flatMap(figure -> drawnPixelOf(figure, hitbox)).ifPresent(pixel -> {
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
        return stage.props().stream()
                .filter(prop -> prop instanceof Prop.Actor drawn && drawn.skin() == skin)
                .map(prop -> ((Prop.Actor) prop).figure())
                .filter(figure -> figure.actor().equals(actor))
                .findAny();
    }

    /** Any pixel of the window that shows this hitbox, up to its very edge. The rasteriser says which, not the judge. */
    private Optional<Point2D> drawnPixelOf(Figure figure, String hitbox) {
        Image shown = window.getScene().snapshot(null);
        Raster whole = paint(stage.props());
        Raster body = paint(List.of(new Prop.Actor(figure, null)));
        Solid part = figure.hitboxes().get(Skeleton.NAMES.indexOf(hitbox));
        Raster alone = paint(List.of(new Prop.Hitboxes(List.of(part), new Pen(ColorRole.BODY, Pen.Style.SOLID))));
        int[] pixels = IntStream.range(0, whole.pixels.length)
                .filter(i -> alone.pixels[i] >>> 24 == 0xff)
                // A pixel on the seam between two hitboxes shows some of each.
                .filter(i -> IntStream.of(i, i - 1, i + 1, i - body.width, i + body.width)
                        .allMatch(near ->
                                near >= 0 && near < body.pixels.length && alone.nearness[near] == body.nearness[near]))
                .filter(i -> Math.abs(1 / whole.nearness[i] - 1 / body.nearness[i]) < SKIN_DEPTH_METRES)
                .filter(i -> shown.getPixelReader().getArgb(i % whole.width, i / whole.width) == whole.pixels[i])
                .toArray();
        if (pixels.length == 0) {
            return Optional.empty();
        }
        int pixel = pixels[random.nextInt(pixels.length)];
        return Optional.of(new Point2D(pixel % whole.width + 0.5, Math.floorDiv(pixel, whole.width) + 0.5));
    }

    private Raster paint(List<Prop> props) {
        Raster raster = new Raster((int) stage.getWidth(), (int) stage.getHeight());
        Painter.paint(raster, stage.camera(), props, role -> Raster.argb(stage.color(role)), 1);
        return raster;
    }

    /** All of it between two frames. */
    private void flickThrough(Point2D pixel) {
        Screen.mouse(stage, MouseEvent.MOUSE_MOVED, pixel.subtract(60, 10));
        Screen.mouse(stage, MouseEvent.MOUSE_PRESSED, pixel);
        Screen.mouse(stage, MouseEvent.MOUSE_RELEASED, pixel.add(30, 5));
        Screen.mouse(stage, MouseEvent.MOUSE_MOVED, pixel.add(60, 10));
    }
}
