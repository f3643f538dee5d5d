package dev.rewound.ui.match;

import dev.rewound.ui.theme.Widgets;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * The red edge of the screen after a hit. It is four strips, because the software renderer draws a border by scanning all
 * that it encloses. For the JavaFX thread.
 */
final class HurtBorder extends StackPane {
    HurtBorder() {
        Widgets.styled(this, "hurt-border");
        setMouseTransparent(true);
        addStrip("top", Pos.TOP_CENTER);
        addStrip("right", Pos.CENTER_RIGHT);
        addStrip("bottom", Pos.BOTTOM_CENTER);
        addStrip("left", Pos.CENTER_LEFT);
    }

    private void addStrip(String side, Pos place) {
        Region strip = Widgets.styled(new Region(), side);
        setAlignment(strip, place);
        getChildren().add(strip);
    }
}
