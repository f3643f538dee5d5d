package dev.rewound.ui.spectator.hud;

import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.Trace;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.spectator.model.MatchFrame;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** The arena from above, with everyone's place and facing. Up is −Z, as in the overhead camera. */
final class MiniMap extends Pane {
    private static final double SIDE = 156;
    private static final double MARGIN = 6;
    private static final PseudoClass FOLLOWED = PseudoClass.getPseudoClass("followed");

    private final Group cover = new Group();
    private final Group markers = new Group();
    private List<Solid> shownCover = List.of();
    private double pixelsPerMetre;

    MiniMap() {
        Widgets.styled(Widgets.named(this, "mini-map", "Map of the arena"), "mini-map");
        setPrefSize(SIDE, SIDE);
        for (Group layer : List.of(cover, markers)) {
            layer.setManaged(false);
            layer.setTranslateX(SIDE / 2);
            layer.setTranslateY(SIDE / 2);
            getChildren().add(layer);
        }
    }

    void show(MatchFrame frame) {
        Trace trace = frame.match().trace();
        pixelsPerMetre = (SIDE / 2 - MARGIN) / MatchProps.ground(trace).halfSize();
        if (!trace.obstacles().equals(shownCover)) {
            shownCover = trace.obstacles();
            cover.getChildren()
                    .setAll(shownCover.stream()
                            .map(solid -> block(solid.shape()))
                            .toList());
        }
        List<PosedPlayer> living = frame.living();
        Widgets.setCount(
                markers.getChildren(),
                living.size(),
                () -> Widgets.styled(new Polygon(0, -7, 5, 6, 0, 3, -5, 6), "marker"));
        for (int i = 0; i < living.size(); i++) {
            PosedPlayer player = living.get(i);
            Node arrow = TeamColors.apply(
                    MatchProps.team(trace, player.actor()),
                    markers.getChildren().get(i));
            arrow.setTranslateX(player.feet().x() * pixelsPerMetre);
            arrow.setTranslateY(player.feet().z() * pixelsPerMetre);
            arrow.setRotate(180 - Math.toDegrees(player.yaw()));
            arrow.pseudoClassStateChanged(FOLLOWED, player.actor().equals(frame.followed()));
        }
    }

    private Node block(Shape shape) {
        Vec3 half =
                shape instanceof Box box ? box.rotation().rotate(box.halfSize()).abs() : Vec3.ONE.times(shape.extent());
        Vec3 corner = shape.center().minus(half).times(pixelsPerMetre);
        Vec3 size = half.times(2 * pixelsPerMetre);
        return Widgets.styled(new Rectangle(corner.x(), corner.z(), size.x(), size.z()), "cover");
    }
}
