package dev.rewound.ui.theme;

import static dev.rewound.ui.theme.Widgets.styled;

import java.util.ArrayList;
import java.util.List;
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
    private final HBox actions = styled(new HBox(), "actions");
    private Runnable confirm = () -> {};
    private Node firstFocus;

    public Sheet(String title) {
        Button close = Widgets.iconButton("Close", Feather.X, this::close);
        close.setId("close-sheet");
        firstFocus = close;
        getChildren().add(Widgets.row(Widgets.wrapped(Widgets.label(title, "heading")), Widgets.spacer(), close));
        getStyleClass().addAll("panel", "sheet");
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
        Sheet sheet = styled(new Sheet(title), "narrow");
        Button cancel = Widgets.button("Cancel", sheet::close);
        Button confirm = Widgets.button(
                verb,
                () -> {
                    sheet.close();
                    action.run();
                },
                "danger");
        confirm.setId("confirm");
        sheet.add(Widgets.wrapped(Widgets.label(text)));
        sheet.addActions(cancel, confirm);
        sheet.focusFirst(cancel);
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

    /** The sheet's main button, which Enter in a text field presses too. */
    public final Button confirmButton(String text, Runnable action) {
        Button button = Widgets.button(text, action, "accent");
        button.setId("confirm");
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

    final void takeFocus() {
        firstFocus.requestFocus();
    }

    private static boolean typing(Object target) {
        return target instanceof TextField
                || (target instanceof ComboBox<?> box && box.isEditable() && !box.isShowing());
    }
}
