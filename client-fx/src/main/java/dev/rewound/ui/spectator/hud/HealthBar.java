package dev.rewound.ui.spectator.hud;

import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.Weapon;
import javafx.css.PseudoClass;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;

/** A bar that shrinks without a new layout. */
final class HealthBar extends StackPane {
    private static final PseudoClass LOW = PseudoClass.getPseudoClass("low");

    private final Scale filled = new Scale();

    HealthBar() {
        Region level = Widgets.styled(new Region(), "level");
        level.getTransforms().add(filled);
        Widgets.styled(this, "health-bar").getChildren().add(level);
    }

    void show(int health) {
        filled.setX((double) health / Weapon.FULL_HEALTH);
        pseudoClassStateChanged(LOW, health <= Weapon.FULL_HEALTH / 4);
    }
}
