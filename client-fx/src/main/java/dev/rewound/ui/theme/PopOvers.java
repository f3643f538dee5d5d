package dev.rewound.ui.theme;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** ControlsFX's popovers as every screen wants them: fixed to their owner, and closed by Escape or a click elsewhere. */
public final class PopOvers {
    private PopOvers() {}

    public static PopOver of(PopOver.ArrowLocation side, Node... content) {
        PopOver popOver = new PopOver(Widgets.vbox("popover-content", content));
        popOver.setArrowLocation(side);
        // With no arrow and no shadow it looks the same on a desktop that has no transparent windows.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(2);
        Theme.addStylesheet(popOver.getRoot(), Theme.class, "controlsfx.css");
        popOver.getRoot().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                popOver.hide();
            }
        });
        popOver.setDetachable(false);
        // A popover that is still fading out takes the keys that were meant for the window.
        popOver.setAnimated(false);
        return popOver;
    }

    /** Makes a button open a popover under itself. The content is made afresh each time. */
    public static void openFrom(
            ButtonBase button, PopOver.ArrowLocation side, Function<Runnable, Node> contentGivenClose) {
        button.setOnAction(event -> {
            PopOver popOver = of(side);
            ((VBox) popOver.getContentNode()).getChildren().add(contentGivenClose.apply(popOver::hide));
            popOver.show(button, -4);
        });
    }
}
