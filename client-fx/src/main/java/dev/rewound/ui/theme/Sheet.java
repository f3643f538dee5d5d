package dev.rewound.ui.theme;

import static dev.rewound.ui.theme.Widgets.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A dialog inside the window, shown by an {@link Overlay}. Escape closes it, and Enter in a field confirms it. */
public class Sheet extends VBox {
    private final List<Runnable> whenClosed = new ArrayList<>();
    private final HBox actions = Widgets.hbox("actions");
    private Runnable confirm = () -> {};
    private Node firstFocus;

    /** The style class {@code narrow}, {@code roomy} or {@code wide} sets its width. */
    public Sheet(String title, String... styleClasses) {
        Button close = Widgets.withId("close-sheet", Widgets.iconButton("Close", Feather.X, this::close));
        firstFocus = close;
        getChildren().add(Widgets.row(Widgets.wrapped(Widgets.label(title, "heading")), Widgets.spacer(), close));
        styled(this, "panel", "sheet").getStyleClass().addAll(styleClasses);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.DIALOG);
        setAccessibleText(title);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            } else if (event.getCode() == KeyCode.ENTER && typing(event.getTarget())) {
                confirm.run();
            }
        });
    }

    /** Asks before something that cannot be undone. The focus starts on Cancel. */
    public static Sheet question(String title, String text, String verb, Runnable action) {
        Sheet sheet = new Sheet(title, "narrow");
        Button cancel = Widgets.button("Cancel", sheet::close);
        Button confirm = Widgets.withId("confirm", Widgets.button(verb, sheet.afterClosing(action), "danger"));
        sheet.add(Widgets.wrapped(Widgets.label(text)));
        sheet.addActions(cancel, confirm);
        sheet.focusFirst(cancel);
        return sheet;
    }

    /** Asks for a line of text. {@code accept} acts on it, or returns what is wrong with it, and the sheet stays open. */
    public static Sheet prompt(
            String title, String caption, String offered, String verb, Function<String, Optional<String>> accept) {
        Sheet sheet = new Sheet(title, "narrow");
        TextField answer = Widgets.withId("answer", new TextField(offered));
        StringProperty problem = new SimpleStringProperty("");
        answer.selectAll();
        sheet.add(Widgets.field(caption, answer), Widgets.problem(problem));
        sheet.addCancelAnd(verb, () -> accept.apply(answer.getText()).ifPresentOrElse(problem::set, sheet::close));
        sheet.focusFirst(answer);
        return sheet;
    }

    public final void add(Node... nodes) {
        getChildren().addAll(nodes);
    }

    /** Ends the sheet with a row of buttons. */
    public final void addActions(Node... nodes) {
        actions.getChildren().addAll(nodes);
        add(actions);
    }

    /** Ends the sheet with Cancel and its main button, which is returned. */
    public final Button addCancelAnd(String verb, Runnable action) {
        Button button = confirmButton(verb, action);
        addActions(Widgets.withId("cancel", Widgets.button("Cancel", this::close)), button);
        return button;
    }

    /** The sheet's main button, which Enter in a text field presses too. */
    public final Button confirmButton(String text, Runnable action) {
        Button button = Widgets.withId("confirm", Widgets.button(text, action, "accent"));
        confirm = button::fire;
        return button;
    }

    public final void focusFirst(Node node) {
        firstFocus = node;
    }

    public final void whenClosed(Runnable action) {
        whenClosed.add(action);
    }

    public final void close() {
        List<Runnable> due = List.copyOf(whenClosed);
        whenClosed.clear();
        due.forEach(Runnable::run);
    }

    protected final Runnable afterClosing(Runnable action) {
        return () -> {
            close();
            action.run();
        };
    }

    final void takeFocus() {
        firstFocus.requestFocus();
    }

    private static boolean typing(Object target) {
        return target instanceof TextField
                || (target instanceof ComboBox<?> box && box.isEditable() && !box.isShowing());
    }
}
