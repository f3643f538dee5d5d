package dev.rewound.ui.match;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.effects.Recent;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Arc;

/**
 * Arcs about the middle of the screen, each towards where a shot that hurt came from, with ahead at the top. They keep
 * pointing there as the player turns and runs. For the JavaFX thread.
 */
final class DamageMarkers extends Pane {
    private static final int MOST = 4;
    private static final long LIFE_MICROS = 1_500_000;
    private static final double RADIUS = 120;
    private static final double SPAN_DEGREES = 36;

    private final Recent<Vec3> sources = new Recent<>(MOST, LIFE_MICROS);

    DamageMarkers() {
        setMouseTransparent(true);
        for (int i = 0; i < MOST; i++) {
            Arc arc = Widgets.styled(new Arc(0, 0, RADIUS, RADIUS, 0, SPAN_DEGREES), "damage-marker");
            arc.centerXProperty().bind(widthProperty().divide(2));
            arc.centerYProperty().bind(heightProperty().divide(2));
            arc.setManaged(false);
            arc.setVisible(false);
            getChildren().add(arc);
        }
    }

    void add(Vec3 source, long nowMicros) {
        sources.add(source, nowMicros);
    }

    void show(Camera camera, Vec3 own, long nowMicros) {
        List<Recent.Item<Vec3>> shown = sources.items(nowMicros);
        for (int i = 0; i < MOST; i++) {
            Arc arc = (Arc) getChildren().get(i);
            arc.setVisible(i < shown.size());
            if (arc.isVisible()) {
                Vec3 way = shown.get(i).value().minus(own);
                double leftOfAhead = Math.atan2(way.x(), way.z()) - camera.yaw();
                double gone = (double) (nowMicros - shown.get(i).sinceMicros()) / LIFE_MICROS;
                arc.setStartAngle(90 + Math.toDegrees(leftOfAhead) - SPAN_DEGREES / 2);
                arc.setOpacity(1 - gone * gone);
            }
        }
    }
}
