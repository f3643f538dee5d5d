package dev.rewound.ui.theme;

import static dev.rewound.ui.theme.Widgets.styled;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The window's root: one screen, the sheets over it, and notices over those. It belongs to the JavaFX thread. */
public final class Overlay extends StackPane {
    /** Every screen fits this size. In a smaller window, as on a small screen at 200%, everything is scaled down. */
    public static final int LEAST_WIDTH = 1024;

    public static final int LEAST_HEIGHT = 640;

    private static final Duration NOTICE_TIME = Duration.seconds(8);
    private static final int MOST_NOTICES = 3;

    private final Scale fit = new Scale();
    private final StackPane screen = new StackPane();
    private final VBox notices = Widgets.vbox("notices");
    private final Deque<Sheet> sheets = new ArrayDeque<>();

    public Overlay() {
        notices.setMouseTransparent(true);
        getChildren().addAll(screen, notices);
        getTransforms().add(fit);
        addEventFilter(KeyEvent.ANY, LatinKeys::translate);
        // A list swallows Escape to cancel an edit, though none of ours can be edited.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof ListView<?> list) {
                event.consume();
                list.getParent().fireEvent(event);
            }
        });
    }

    @Override
    public void resize(double askedWidth, double askedHeight) {
        // A scene that changes one of its dimensions passes this node's own for the other.
        boolean root = getParent() == null && getScene() != null;
        double width = root ? getScene().getWidth() : askedWidth;
        double height = root ? getScene().getHeight() : askedHeight;
        double least = Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT);
        double scale = least > 0 && least < 1 ? least : 1;
        fit.setX(scale);
        fit.setY(scale);
        super.resize(width / scale, height / scale);
    }

    /** Replaces the screen. Open sheets stay open, so that nothing half typed is lost. */
    public void setScreen(Node next) {
        screen.getChildren().setAll(next);
        if (sheets.isEmpty()) {
            next.requestFocus();
        }
    }

    public void show(Sheet sheet) {
        Node focused = getScene().getFocusOwner();
        StackPane scrim = styled(new StackPane(sheet), "scrim", "sheet-layer");
        getChildren().add(getChildren().indexOf(notices), scrim);
        sheets.push(sheet);
        enableTopLayerOnly();
        sheet.takeFocus();
        sheet.whenClosed(() -> {
            sheets.remove(sheet);
            getChildren().remove(scrim);
            enableTopLayerOnly();
            if (focused != null && focused.getScene() != null) {
                focused.requestFocus();
            } else {
                screen.getChildren().forEach(Node::requestFocus);
            }
        });
    }

    public void closeSheets() {
        while (!sheets.isEmpty()) {
            sheets.getFirst().close();
        }
    }

    /** Shows one sentence for a few seconds. */
    public void notice(String text) {
        Label notice = Widgets.wrapped(Widgets.label(text, "notice"));
        notice.setGraphic(Widgets.icon(Feather.INFO));
        notices.getChildren()
                .removeIf(
                        shown -> shown instanceof Label label && label.getText().equals(text));
        notices.getChildren().add(notice);
        notices.getChildren().remove(0, Math.max(0, notices.getChildren().size() - MOST_NOTICES));
        PauseTransition shown = new PauseTransition(NOTICE_TIME);
        shown.setOnFinished(event -> notices.getChildren().remove(notice));
        shown.play();
    }

    /** Keeps the keyboard, like the mouse, inside the top sheet. */
    private void enableTopLayerOnly() {
        int top = getChildren().indexOf(notices) - 1;
        for (int layer = 0; layer <= top; layer++) {
            getChildren().get(layer).setDisable(layer != top);
        }
    }
}
