package dev.rewound.ui.inspector.viewport;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.format.NamedValue;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.StageContents;
import dev.rewound.ui.inspector.probe.Picked;
import dev.rewound.ui.inspector.shot.Axes;
import dev.rewound.ui.inspector.shot.Extents;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.CopyButton;
import dev.rewound.ui.theme.PopOvers;
import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/**
 * The stage, with its switches over it. Pointing at a hitbox or an obstacle tells its name and places. A click pins that,
 * or follows a player, or sets an end of the ruler.
 */
public final class Viewport extends StackPane {
    /** A click this many metres from a distant player's middle still follows them. */
    private static final double FOLLOW_REACH = 1.2;
    /** The ruler takes a marker, such as an impact, that is within this many pixels of the click. */
    private static final double SNAP_PIXELS = 8;

    private static final Pen POINTED_AT = Pen.outline(ColorRole.ACCENT, 2.6);

    private final InspectorModel model;
    private final StageView stage = new StageView();
    private final CameraInput cameraInput;
    private final ValueCard card = Widgets.styled(new ValueCard("probe"), "glass");
    private @Nullable StageContents contents;
    private @Nullable Point2D pointer;
    private boolean stale = true;

    public Viewport(InspectorModel model) {
        this.model = model;
        getStyleClass().add("shot-viewport");
        setMinSize(0, 0);
        cameraInput = new CameraInput(model.cameras, stage);
        stage.setId("stage");
        stage.setFocusTraversable(true);
        card.setMouseTransparent(true);
        getChildren().add(stage);
        pin(StageSwitches.layers(model), Pos.BOTTOM_LEFT, 8);
        pin(StageSwitches.cameras(model), Pos.BOTTOM_RIGHT, 8);
        pin(card, Pos.BOTTOM_RIGHT, 42);
        for (ObservableValue<?> cause : List.of(
                model.state.trace,
                model.state.judged,
                model.state.mesh,
                model.selection.shot(),
                model.selection.whatIf(),
                model.selection.closeUp(),
                model.playhead.timeMs(),
                model.cameras.viewpoint,
                model.cameras.followed,
                model.cameras.moves,
                heightProperty())) {
            cause.subscribe((before, now) -> rebuild());
        }
        model.layers.subscribe(this::rebuild);
        model.ruler.on.subscribe((before, now) -> redraw());
        model.ruler.points().subscribe((before, now) -> redraw());
        model.steppedHitbox.subscribe((before, now) -> pointAt(null));
        stage.cursorProperty().bind(model.ruler.on.map(on -> on ? Cursor.CROSSHAIR : Cursor.DEFAULT));
        stage.setOnMouseMoved(event -> {
            model.steppedHitbox.set(-1);
            pointAt(new Point2D(event.getX(), event.getY()));
        });
        stage.setOnMouseExited(event -> pointAt(null));
        stage.setOnMouseDragged(event -> pointAt(null));
        stage.setOnMouseClicked(event -> {
            if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY && !cameraInput.flown()) {
                click(new Point2D(event.getX(), event.getY()));
            }
        });
    }

    public void focusStage() {
        stage.requestFocus();
    }

    /** Takes a key that flies the camera, or Enter on a hitbox that was stepped to. */
    public boolean takes(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && stage.isFocused() && pointedAt().isPresent()) {
            pointedAt().ifPresent(this::use);
            return true;
        }
        return cameraInput.takes(event);
    }

    private void pointAt(@Nullable Point2D point) {
        pointer = point;
        redraw();
    }

    private Optional<Picked> pointedAt() {
        int stepped = model.steppedHitbox.get();
        if (pointer != null || stepped < 0) {
            return pointer == null ? Optional.empty() : pick(pointer);
        }
        List<Picked> hitboxes = contents().picker().targetHitboxes();
        return hitboxes.isEmpty() ? Optional.empty() : Optional.of(hitboxes.get(stepped % hitboxes.size()));
    }

    private Optional<Picked> pick(Point2D at) {
        return contents().picker().pick(projection().rayAt(at.getX(), at.getY()));
    }

    private Projection projection() {
        return new Projection(contents().camera(), getWidth(), getHeight());
    }

    private void click(Point2D at) {
        Optional<Vec3> marker = model.ruler.on.get() ? markerNear(at) : Optional.empty();
        Optional<String> player =
                model.ruler.on.get() || model.selection.closeUp().get() ? Optional.empty() : playerNear(at);
        if (marker.isPresent()) {
            model.ruler.add(axes().toTrace(marker.get()));
        } else if (player.isPresent()) {
            model.cameras.follow(player.get());
        } else {
            pick(at).ifPresent(this::use);
        }
    }

    private Axes axes() {
        return Axes.of(model.state.trace.get().header());
    }

    private Optional<Vec3> markerNear(Point2D at) {
        ToDoubleFunction<Vec3> pixels =
                point -> projection().project(point).map(at::distance).orElse(Double.MAX_VALUE);
        return contents().props().stream()
                .flatMap(prop -> prop instanceof Prop.Marker marker ? Stream.of(marker.at()) : Stream.empty())
                .filter(point -> pixels.applyAsDouble(point) < SNAP_PIXELS)
                .min(Comparator.comparingDouble(pixels));
    }

    private Optional<String> playerNear(Point2D at) {
        Ray ray = projection().rayAt(at.getX(), at.getY());
        ToDoubleFunction<Figure> metres =
                figure -> ray.distanceTo(Extents.of(figure).center());
        return contents().props().stream()
                .flatMap(prop -> prop instanceof Prop.Actor actor ? Stream.of(actor.figure()) : Stream.empty())
                .filter(figure -> metres.applyAsDouble(figure) < FOLLOW_REACH)
                .min(Comparator.comparingDouble(metres))
                .map(Figure::actor);
    }

    private void use(Picked picked) {
        if (model.ruler.on.get()) {
            model.ruler.add(picked.point());
            return;
        }
        ValueCard pinned = new ValueCard("pinned");
        pinned.show(picked.title(), picked.places());
        PopOver popOver = PopOvers.of(
                PopOver.ArrowLocation.LEFT_CENTER,
                pinned,
                CopyButton.of("copy-pinned", () -> picked.title() + "\n" + NamedValue.text(picked.places())));
        projection()
                .project(axes().point(picked.point()))
                .map(stage::localToScreen)
                .ifPresent(at -> popOver.show(stage, at.getX() + 2 * SNAP_PIXELS, at.getY()));
        pointAt(null);
    }

    /** However much changes between two frames, the scene is set once. */
    private void rebuild() {
        contents = null;
        redraw();
    }

    private void redraw() {
        stale = true;
        requestLayout();
    }

    private StageContents contents() {
        if (contents == null) {
            contents = StageContents.of(model, getHeight());
        }
        return contents;
    }

    @Override
    protected void layoutChildren() {
        if (stale) {
            stale = false;
            Trace trace = model.state.trace.get();
            List<Prop> props = new ArrayList<>(contents().props());
            Optional<Picked> picked = pointedAt();
            picked.map(Picked::outline)
                    .ifPresent(shape -> props.add(new Prop.Hitboxes(List.of(new Solid("", shape)), POINTED_AT)));
            props.addAll(model.ruler.props(trace));
            stage.show(contents().camera(), props);
            if (model.ruler.on.get()) {
                card.show(model.ruler.title(trace), model.ruler.values(trace));
            } else {
                picked.ifPresent(found -> card.show(found.title(), found.places()));
            }
            card.setVisible(model.ruler.on.get() || picked.isPresent());
        }
        super.layoutChildren();
    }

    private void pin(Region panel, Pos corner, double fromBottom) {
        Widgets.pin(this, panel, corner);
        setMargin(panel, new Insets(8, 8, fromBottom, 8));
    }
}
