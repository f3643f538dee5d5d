package dev.rewound.ui.theme;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;

/** Controls as every screen wants them: named for screen readers, and never reading an underscore as a mnemonic. */
public final class Widgets {
    private Widgets() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static <T extends Node> T withId(String id, T node) {
        node.setId(id);
        return node;
    }

    /** Makes each row of a list open with one click, or with Enter. */
    public static <T> void openRows(ListView<T> list, Supplier<ListCell<T>> cells, Consumer<T> open) {
        list.setCellFactory(view -> {
            ListCell<T> cell = cells.get();
            cell.setOnMouseClicked(event -> {
                if (!cell.isEmpty()) {
                    open.accept(cell.getItem());
                }
            });
            return cell;
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            T focused = list.getFocusModel().getFocusedItem();
            if (event.getCode() == KeyCode.ENTER && focused != null) {
                event.consume();
                open.accept(focused);
            }
        });
    }

    /** Gives a control with no text of its own an id and the name that a screen reader speaks. */
    public static <T extends Node> T named(T node, String id, String accessibleName) {
        node.setId(id);
        node.setAccessibleText(accessibleName);
        return node;
    }

    /** Makes a button, toggle or check box show its text as it is, and never shrink to an ellipsis. */
    public static <T extends Labeled> T literal(T control) {
        control.setMnemonicParsing(false);
        control.setMinWidth(Region.USE_PREF_SIZE);
        return control;
    }

    /** Lets the node take the spare room of its row or column. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Shows the node only while the condition holds; hidden, it takes no room. */
    public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    /** Hidden, it takes no room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Adds a panel at its own size. Only its content takes the mouse. */
    public static void pin(StackPane parent, Region panel, Pos place) {
        panel.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        panel.setPickOnBounds(false);
        StackPane.setAlignment(panel, place);
        parent.getChildren().add(panel);
    }

    /** Adds or removes children at the end until there are so many, so that a list that changes each frame keeps its nodes. */
    public static void setCount(ObservableList<Node> children, int count, Supplier<Node> fresh) {
        children.remove(Math.min(count, children.size()), children.size());
        while (children.size() < count) {
            children.add(fresh.get());
        }
    }

    public static Node icon(Ikon icon) {
        return IconFont.icon(icon);
    }

    public static Label label(String text, String... styleClasses) {
        Label label = styled(new Label(text), styleClasses);
        // CSS has no way to say that these never shrink.
        return label.getStyleClass().contains("chip") || label.getStyleClass().contains("keycap")
                ? literal(label)
                : label;
    }

    public static Label label(ObservableValue<String> text, String... styleClasses) {
        Label label = label("", styleClasses);
        label.textProperty().bind(text);
        return label;
    }

    /** What is wrong with a form. It takes no room while nothing is. */
    public static Label problem(ObservableValue<String> text) {
        Label label = wrapped(label(text, "danger", "problem"));
        return shownWhen(label.textProperty().isNotEmpty(), label);
    }

    /** Makes a label wrap, and take the height that it then needs. */
    public static Label wrapped(Label label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, Runnable action, String... styleClasses) {
        Button button = styled(literal(new Button(text)), styleClasses);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String text, Ikon icon, Runnable action, String... styleClasses) {
        Button button = button(text, action, styleClasses);
        button.setGraphic(icon(icon));
        return button;
    }

    /** A button that shows only its icon; the name is its tooltip and what a screen reader speaks. */
    public static Button iconButton(String name, Ikon icon, Runnable action) {
        Button button = button("", icon, action, "button-icon", "flat");
        button.setAccessibleText(name);
        // A tooltip is a window of its own, and too slow to make for every button at launch.
        button.hoverProperty().addListener(hovered -> {
            if (button.getTooltip() == null) {
                button.setTooltip(new Tooltip(name));
            }
        });
        return button;
    }

    public static MenuItem menuItem(String text, Ikon icon, Runnable action) {
        MenuItem item = new MenuItem(text, icon(icon));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Gives a text field an id, and keeps it and the property the same. */
    public static <T extends TextField> T input(String id, T field, StringProperty text) {
        field.setId(id);
        field.textProperty().bindBidirectional(text);
        return field;
    }

    public static CheckBox check(String id, String text, Property<Boolean> selected) {
        CheckBox box = withId(id, literal(new CheckBox(text)));
        box.selectedProperty().bindBidirectional(selected);
        return box;
    }

    /** Scrolls up and down when the window is too low for the content. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        return pane;
    }

    /** One choice of several, as a row of toggles of which exactly one is selected. */
    public static <T> SegmentedButton segmented(
            List<T> choices, Property<T> chosen, Function<T, ToggleButton> toggles) {
        SegmentedButton row = new SegmentedButton();
        for (T choice : choices) {
            ToggleButton toggle = literal(toggles.apply(choice));
            row.getButtons().add(toggle);
            toggle.selectedProperty().subscribe((before, selected) -> {
                if (selected) {
                    chosen.setValue(choice);
                }
            });
            toggle.setOnAction(event -> toggle.setSelected(true));
            chosen.subscribe(now -> toggle.setSelected(choice.equals(now)));
        }
        return row;
    }

    public static HBox hbox(String styleClass, Node... children) {
        return styled(new HBox(children), styleClass);
    }

    public static VBox vbox(String styleClass, Node... children) {
        return styled(new VBox(children), styleClass);
    }

    /** With the usual spacing. */
    public static HBox row(Node... children) {
        return hbox("row", children);
    }

    /** With the usual spacing. */
    public static VBox column(Node... children) {
        return vbox("stack", children);
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** A control under its caption, which also names it. */
    public static VBox field(String caption, Node control) {
        Label label = label(caption, "caption");
        label.setLabelFor(control);
        control.setAccessibleText(caption);
        return vbox("field", label, control);
    }
}
