package dev.rewound.ui.stage;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Skin;
import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Scene;
import javafx.stage.Window;
import javafx.util.Duration;

/**
 * A preview of a skin. It makes one turn when it appears, is changed or is pointed at, and then rests, so that an
 * idle screen draws nothing. For the JavaFX thread.
 */
public final class SkinPreview extends StageView {
    private static final Camera CAMERA =
            Camera.orbiting(new Vec3(0, 1.02, 0), Math.PI, -0.2, 6).withFieldOfView(0.43);
    private static final double RESTING_YAW = 0.5;
    private static final Duration TURN = Duration.seconds(5);

    private final ObjectProperty<Skin> skin;
    private double yaw = RESTING_YAW;

    private final Transition turn = new Transition() {
        {
            setCycleDuration(TURN);
            setInterpolator(Interpolator.EASE_BOTH);
        }

        @Override
        protected void interpolate(double fraction) {
            yaw = RESTING_YAW + fraction * 2 * Math.PI;
            pose();
        }
    };

    public SkinPreview(ObjectProperty<Skin> skin) {
        this.skin = skin;
        setPrefSize(220, 280);
        skin.addListener((property, before, after) -> {
            pose();
            turn.play();
        });
        setOnMouseEntered(event -> turn.play());
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .addListener((property, before, showing) -> {
                    if (showing) {
                        turn.play();
                    } else {
                        turn.stop();
                    }
                });
        pose();
    }

    private void pose() {
        setAccessibleText("Preview of the " + skin.get().label() + " skin");
        Pen ring = new Pen(ColorRole.EDGE, Pen.Style.OUTLINE, 0.9, 2);
        show(
                CAMERA,
                List.of(
                        new Prop.Actor(Portraits.standing("", Vec3.ZERO, yaw), skin.get()),
                        new Prop.Circle(Vec3.ZERO, 0.55, ring),
                        new Prop.Circle(Vec3.ZERO, 0.68, ring.withOpacity(0.3))));
    }
}
