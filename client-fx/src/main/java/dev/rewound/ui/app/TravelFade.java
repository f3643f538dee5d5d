package dev.rewound.ui.app;

import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.GameMap;
import java.util.Optional;
import javafx.animation.FadeTransition;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Covers the screen during travel. It fades in on the old map and out on the new one. */
final class TravelFade extends VBox {
    private static final Duration FADE = Duration.millis(200);

    private final Label map = Widgets.label("", "destination");
    private final FadeTransition fade = new FadeTransition(FADE, this);
    private boolean travelling;

    TravelFade() {
        setId("transition");
        setMouseTransparent(true);
        setOpacity(0);
        visibleProperty().bind(opacityProperty().greaterThan(0));
        getChildren().addAll(Widgets.icon(Feather.FAST_FORWARD), Widgets.label("TRAVELLING TO", "caption"), map);
    }

    void show(Optional<GameMap> destination) {
        destination.ifPresent(next -> map.setText(next.label()));
        if (travelling != destination.isPresent()) {
            travelling = destination.isPresent();
            fade.stop();
            fade.setToValue(travelling ? 1 : 0);
            fade.play();
        }
    }
}
