package dev.rewound.ui.inspector.pane;

import dev.rewound.geometry.Ray;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.StageContents;
import dev.rewound.ui.inspector.shot.Extents;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The stage, with the layers' switches and the cameras over it. Drag to turn, roll the wheel to move closer, click a player to follow. */
public final class Viewport extends StackPane {
    private static final double RADIANS_PER_PIXEL = 0.006;
    private static final double CLICK_REACH = 1.2;

    private final InspectorModel model;
    private final StageView stage = new StageView();
    private final MatchOverlay overlay;
    private Point2D grabbed = Point2D.ZERO;
    private boolean stale = true;

    public Viewport(InspectorModel model) {
        this.model = model;
        getStyleClass().add("shot-viewport");
        setMinSize(0, 0);
        overlay = new MatchOverlay(model);
        stage.setId("stage");
        stage.setFocusTraversable(true);
        getChildren()
                .addAll(
                        stage,
                        overlay,
                        placed(Widgets.shownWhen(model.selection.closeUp(), layers()), Pos.BOTTOM_LEFT),
                        placed(cameras(), Pos.BOTTOM_RIGHT));

        for (ObservableValue<?> cause : List.of(
                model.trace(),
                model.judged(),
                model.selection.shot(),
                model.selection.whatIf(),
                model.selection.closeUp(),
                model.playhead.timeMs(),
                model.cameras.viewpoint,
                model.cameras.followed,
                model.cameras.moves,
                model.scoresShown,
                heightProperty())) {
            cause.subscribe((before, now) -> redraw());
        }
        model.layers.subscribe(this::redraw);
        stage.setOnMousePressed(event -> {
            grabbed = new Point2D(event.getX(), event.getY());
            stage.requestFocus();
        });
        stage.setOnMouseDragged(event -> {
            Point2D moved = grabbed.subtract(event.getX(), event.getY()).multiply(RADIANS_PER_PIXEL);
            grabbed = new Point2D(event.getX(), event.getY());
            model.cameras.turn(moved.getX(), moved.getY());
        });
        stage.setOnMouseClicked(event -> {
            if (event.isStillSincePress() && !model.selection.closeUp().get()) {
                followAt(stage.projection().rayAt(event.getX(), event.getY()));
            }
        });
        stage.setOnScroll(event -> model.cameras.zoom(Math.exp(-event.getDeltaY() / 300)));
    }

    private void followAt(Ray pointer) {
        stage.props().stream()
                .flatMap(prop -> prop instanceof Prop.Actor actor ? Stream.of(actor.figure()) : Stream.empty())
                .filter(figure -> pointer.distanceTo(Extents.of(figure).center()) < CLICK_REACH)
                .min(Comparator.comparingDouble(
                        figure -> pointer.distanceTo(Extents.of(figure).center())))
                .ifPresent(figure -> model.cameras.follow(figure.actor()));
    }

    public void focusStage() {
        stage.requestFocus();
    }

    /** However much changes between two frames, the scene is set once. */
    private void redraw() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (stale) {
            stale = false;
            StageContents contents = StageContents.of(model, getHeight());
            stage.show(contents.camera(), contents.props());
            overlay.refresh();
        }
        super.layoutChildren();
    }

    private static Node placed(Region node, Pos corner) {
        node.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(node, corner);
        setMargin(node, new Insets(8));
        return node;
    }

    private Region layers() {
        VBox box = Widgets.styled(new VBox(), "glass", "stage-switches");
        for (Layer layer : Layer.values()) {
            String name = layer.name().toLowerCase(Locale.ROOT);
            ToggleButton toggle = Widgets.literal(
                    new ToggleButton(layer.title, Widgets.styled(new Rectangle(14, 11), "swatch", name)));
            toggle.setId("layer-" + name);
            toggle.setMaxWidth(Double.MAX_VALUE);
            toggle.setSelected(model.layers.contains(layer));
            toggle.setOnAction(event -> model.toggle(layer));
            toggle.disableProperty().bind(model.selection.shot().map(chosen -> !chosen.has(layer)));
            model.layers.subscribe(() -> toggle.setSelected(model.layers.contains(layer)));
            box.getChildren().add(toggle);
        }
        return box;
    }

    private Region cameras() {
        VBox box = Widgets.styled(new VBox(), "glass", "stage-switches", "cameras");
        for (Viewpoint viewpoint : Viewpoint.values()) {
            ToggleButton toggle = Widgets.literal(new ToggleButton(viewpoint.title));
            Widgets.named(toggle, "camera-" + viewpoint.name().toLowerCase(Locale.ROOT), viewpoint.title + " camera");
            toggle.setMaxWidth(Double.MAX_VALUE);
            toggle.setOnAction(event -> {
                model.cameras.viewpoint.set(viewpoint);
                toggle.setSelected(true);
            });
            model.cameras.viewpoint.subscribe(chosen -> toggle.setSelected(chosen == viewpoint));
            box.getChildren()
                    .add(viewpoint.needsShot() ? Widgets.shownWhen(model.selection.closeUp(), toggle) : toggle);
        }
        return box;
    }
}
