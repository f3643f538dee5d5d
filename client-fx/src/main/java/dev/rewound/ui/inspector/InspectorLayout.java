package dev.rewound.ui.inspector;

import dev.rewound.ui.inspector.details.DetailsPanel;
import dev.rewound.ui.inspector.model.Exports;
import dev.rewound.ui.inspector.model.InspectorAction;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.pane.FindingBar;
import dev.rewound.ui.inspector.pane.NewRunBar;
import dev.rewound.ui.inspector.pane.RulesPanel;
import dev.rewound.ui.inspector.pane.ShotFilters;
import dev.rewound.ui.inspector.pane.ShotTable;
import dev.rewound.ui.inspector.pane.TimelineView;
import dev.rewound.ui.inspector.pane.TitleBar;
import dev.rewound.ui.inspector.pane.TransportBar;
import dev.rewound.ui.inspector.pane.VerdictBar;
import dev.rewound.ui.inspector.pane.WarningBar;
import dev.rewound.ui.inspector.pane.WhatIfBar;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.summary.SummaryPage;
import dev.rewound.ui.inspector.viewport.Viewport;
import dev.rewound.ui.theme.Widgets;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Transform;

/** The panes around an open trace, and the keys that work anywhere among them. */
final class InspectorLayout extends BorderPane {
    private static final Set<KeyCode> SLIDER_KEYS = EnumSet.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.HOME, KeyCode.END);

    private static final KeyCombination BOOKMARK_KEY = new KeyCodeCombination(KeyCode.M);

    /** A narrower window has no room for the table and the details at once. */
    private static final double WIDTH_FOR_BOTH = 1400;

    private final InspectorModel model;
    private final ShotFilters filters;
    private final Viewport viewport;
    private final StackPane view = Widgets.styled(new StackPane(), "view");
    /** What a saved picture shows: the view, under any warning about the trace. */
    private final VBox center = Widgets.styled(new VBox(), "view");

    private final Runnable showKeys;
    private boolean bookmarking;
    private final VerdictBar verdict;

    InspectorLayout(InspectorModel model, TraceSource source, Exports exports, Runnable back, Runnable showKeys) {
        this.model = model;
        this.showKeys = showKeys;
        filters = new ShotFilters(model);
        viewport = new Viewport(model);
        verdict = new VerdictBar(model);
        VBox shot = new VBox(
                Widgets.shownWhen(model.selection.shot().isNotNull(), verdict),
                Widgets.growing(viewport),
                Widgets.shownWhen(
                        model.selection
                                .shot()
                                .map(chosen -> chosen.times() != null)
                                .orElse(false),
                        new WhatIfBar(model)));
        view.getChildren().add(Widgets.shownWhen(model.summaryShown.not(), shot));
        view.setMinSize(0, 0);
        center.setMinSize(0, 0);
        model.summaryShown.subscribe((before, now) -> {
            // The view that is hidden may have had the focus, and the keys would then go nowhere.
            if (getScene() != null && !(getScene().getFocusOwner() instanceof TableView)) {
                requestFocus();
            }
        });
        model.summaryShown.subscribe(shown -> {
            // Charts are slow to build, and most visits never open them.
            if (shown && view.getChildren().size() == 1) {
                view.getChildren().add(Widgets.shownWhen(model.summaryShown, new SummaryPage(model)));
            }
        });
        VBox.setVgrow(view, Priority.ALWAYS);
        center.getChildren().addAll(new WarningBar(model), view);
        if (source.opening() == TraceSource.Opening.CLEAREST_SHOT) {
            center.getChildren().add(0, new NewRunBar(model));
        }
        model.detailsShown.subscribe((before, shown) -> showDetails(shown));
        model.sidebarShown.subscribe((before, shown) -> {
            if (shown && getWidth() < WIDTH_FOR_BOTH) {
                model.detailsShown.set(false);
            }
        });
        setCenter(center);
        setTop(new TitleBar(model, source, exports, this::picture, back, showKeys));
        setLeft(Widgets.shownWhen(model.sidebarShown, sidebar()));
        setBottom(Widgets.shownWhen(
                model.state.trace.map(trace -> trace.span().lengthMs() > 0),
                Widgets.styled(new VBox(new TransportBar(model), new TimelineView(model)), "deck")));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        setOnKeyTyped(event -> {
            // On the typed event and not the press, or the slash would be typed into the box.
            if (event.getCharacter().equals("/") && !filters.search.isFocused()) {
                model.sidebarShown.set(true);
                filters.search.requestFocus();
            } else if (bookmarking) {
                bookmarking = false;
                verdict.bookmark.fire();
            }
        });
    }

    private void showDetails(boolean shown) {
        if (getRight() == null) {
            setRight(Widgets.shownWhen(model.detailsShown, new DetailsPanel(model)));
        }
        if (shown) {
            model.summaryShown.set(false);
        }
        if (getWidth() < WIDTH_FOR_BOTH) {
            model.sidebarShown.set(!shown);
        }
    }

    private Node sidebar() {

        VBox sidebar = Widgets.styled(
                new VBox(filters, new FindingBar(model), Widgets.growing(new ShotTable(model)), new RulesPanel(model)),
                "sidebar");
        sidebar.setMinHeight(0);
        return sidebar;
    }

    private Image picture() {
        SnapshotParameters parameters = new SnapshotParameters();
        double scale = getScene().getWindow().getRenderScaleX();
        parameters.setTransform(Transform.scale(scale, scale));
        return center.snapshot(parameters, null);
    }

    @Override
    public void requestFocus() {
        if (model.summaryShown.get()) {
            super.requestFocus();
        } else {
            viewport.focusStage();
        }
    }

    private void press(KeyEvent event) {
        KeyCode code = event.getCode();
        if (event.getTarget() instanceof ComboBox<?> box && box.isShowing()) {
            return;
        }
        if (event.getTarget() instanceof TextInputControl) {
            if (code == KeyCode.ESCAPE || code == KeyCode.ENTER) {
                requestFocus();
                event.consume();
            }
            return;
        }
        boolean controlsOwn = event.getTarget() instanceof Slider
                ? SLIDER_KEYS.contains(code) && !event.isShiftDown()
                : code == KeyCode.SPACE && event.getTarget() instanceof ButtonBase button && button.isFocusVisible();
        if (!controlsOwn && perform(event)) {
            event.consume();
        }
    }

    private boolean perform(KeyEvent event) {
        if (viewport.takes(event)) {
            return true;
        }
        if (event.getCode() == KeyCode.ESCAPE && model.ruler.on.get()) {
            model.ruler.on.set(false);
            return true;
        }
        int layer = event.getCode().getCode() - KeyCode.DIGIT1.getCode();
        if (layer >= 0 && layer < Layer.values().length) {
            model.toggle(List.of(Layer.values()).get(layer));
            return true;
        }
        if (event.getCode() == KeyCode.ENTER && model.summaryShown.get() && isFocused()) {
            model.findings.chooseFirst();
            return true;
        }
        if (BOOKMARK_KEY.match(event)) {
            // The note opens once the key is typed, or the letter would land in it.
            bookmarking = !model.summaryShown.get();
            return true;
        }
        if (event.getCode() == KeyCode.F1) {
            showKeys.run();
            return true;
        }
        Optional<InspectorAction> action = InspectorAction.of(event);
        action.ifPresent(found -> found.run(model));
        return action.isPresent();
    }
}
