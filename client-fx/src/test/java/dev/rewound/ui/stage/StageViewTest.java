package dev.rewound.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.Theme;
import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class StageViewTest extends ApplicationTest {
    private static final Camera FRONT = Camera.orbiting(new Vec3(0, 1, 0), Math.PI, -0.2, 6);
    private static final Figure ADA = Portraits.standing("1", Vec3.ZERO, Math.PI);
    private static final Prop GROUND = new Prop.Ground(Vec3.ZERO, 8, true);

    private StageView view;
    private Stage window;

    @Override
    public void start(Stage primary) {
        view = new StageView();
        window = Screen.show(view, 480, 320);
    }

    @AfterEach
    void closeWindow() {
        Screen.run(window::close);
    }

    @Test
    void aSkinIsDrawnWhereItsHitboxProjects() {
        show(GROUND, new Prop.Actor(ADA, Skin.FOX));
        assertThat(pixel(ADA.hitboxes().get(0).shape().center()).getHue())
                .as("orange")
                .isBetween(15.0, 40.0);
        show(GROUND, new Prop.Actor(ADA, Skin.ROBOT));
        assertThat(pixel(ADA.hitboxes().get(0).shape().center()).getHue())
                .as("teal")
                .isBetween(165.0, 195.0);
    }

    @Test
    void theFloorFollowsTheTheme() {
        Vec3 floor = new Vec3(0.5, 0, 0.5);
        show(GROUND);
        assertThat(pixel(floor).getBrightness()).isLessThan(0.6);
        Screen.run(() -> Theme.LIGHT.applyTo(window.getScene()));
        assertThat(pixel(floor).getBrightness()).isGreaterThan(0.85);
    }

    @Test
    void theSamePictureIsNotPaintedTwice() {
        show(GROUND, new Prop.Actor(ADA, Skin.FOX));
        long before = Screen.read(() -> Screen.paintings(view));
        show(GROUND, new Prop.Actor(ADA, Skin.FOX));
        Screen.run(view::requestLayout);
        pixel(Vec3.ZERO);
        assertThat(Screen.read(() -> Screen.paintings(view))).isEqualTo(before);
        show(GROUND);
        assertThat(Screen.read(() -> Screen.paintings(view))).isEqualTo(before + 1);
    }

    @Test
    void aNameTagDoesNotGiveAwaySomeoneBehindCover() {
        Prop tag = new Prop.NameTag(ADA, "<b>Ada_%s", 1, null);
        show(GROUND, new Prop.Actor(ADA, Skin.FOX), tag);
        assertThat(captions(view)).extracting(Text::getText).containsExactly("<b>Ada_%s");
        show(GROUND, new Prop.Obstacle(new Box(new Vec3(0, 1.2, 2), new Vec3(1, 1.2, 0.2), Quat.IDENTITY), 1), tag);
        assertThat(captions(view)).isEmpty();
    }

    @Test
    void labelsAtOnePointDoNotCoverEachOther() {
        show(new Prop.Label(Vec3.ZERO, "seen", ColorRole.CYAN), new Prop.Label(Vec3.ZERO, "seen", ColorRole.DANGER));
        List<Bounds> boxes =
                captions(view).stream().map(Node::getBoundsInParent).toList();
        assertThat(boxes).hasSize(2);
        assertThat(boxes.get(0).intersects(boxes.get(1))).isFalse();
    }

    @Test
    void aLineUpOfAnySizeFitsInThePicture() {
        LineUp lineUp = Screen.read(LineUp::new);
        Screen.run(() -> ((StackPane) window.getScene().getRoot()).getChildren().setAll(lineUp));
        for (int count : new int[] {1, 2, 5, 6, 7, 16, 33, 64}) {
            Screen.run(() -> {
                lineUp.setMembers(IntStream.range(0, count)
                        .mapToObj(i -> Seat.newBuilder()
                                .setName("P" + i)
                                .setSkin(Skin.FOX.label())
                                .build())
                        .toList());
                window.getScene().snapshot(null);
            });
            assertThat(Screen.props(lineUp).stream()
                            .filter(Prop.Actor.class::isInstance)
                            .map(Prop.Actor.class::cast))
                    .hasSize(count)
                    .allSatisfy(actor -> assertThat(actor.figure().hitboxes())
                            .allMatch(hitbox -> lineUp.getLayoutBounds()
                                    .contains(lineUp.projection()
                                            .project(hitbox.shape().center())
                                            .orElseThrow())));
        }
    }

    private void show(Prop... props) {
        Screen.run(() -> {
            view.show(FRONT, List.of(props));
            window.getScene().snapshot(null);
        });
    }

    private Color pixel(Vec3 point) {
        return Screen.pixel(view, view.projection().project(point).orElseThrow());
    }

    private static List<Text> captions(StageView view) {
        return Screen.read(() -> view.lookupAll("Text").stream()
                .map(Text.class::cast)
                .filter(text -> text.isVisible() && !text.getText().isEmpty())
                .toList());
    }
}
