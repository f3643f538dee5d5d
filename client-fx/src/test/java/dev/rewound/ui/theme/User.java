package dev.rewound.ui.theme;

import static org.awaitility.Awaitility.await;

import dev.rewound.ui.stage.Screen;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;

/** Works a window's controls from a test's thread. Like a person, it can only use what is shown and enabled. */
public record User(Scene scene) {
    /** Long enough for a loaded machine; a passing test never waits it out. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    public static void until(String what, Callable<Boolean> onFxThread) {
        await(what)
                .dontCatchUncaughtExceptions()
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> Screen.read(onFxThread));
    }

    /** Waits for a usable control. */
    public Node find(String selector) {
        until(selector, () -> usable(selector).isPresent());
        return Screen.read(() -> usable(selector).orElseThrow());
    }

    public boolean canUse(String selector) {
        return Screen.read(() -> usable(selector).isPresent());
    }

    public void press(String selector) {
        Screen.run(((ButtonBase) find(selector))::fire);
    }

    public void fill(String selector, String text) {
        Node control = find(selector);
        TextInputControl field = control instanceof ComboBox<?> box ? box.getEditor() : (TextInputControl) control;
        Screen.run(() -> field.setText(text));
    }

    public void key(String selector, KeyCode code) {
        Node target = find(selector);
        Screen.run(() -> tap(target, code));
    }

    /** On the JavaFX thread. */
    public static void tap(Node target, KeyCode code) {
        target.requestFocus();
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            target.fireEvent(new KeyEvent(type, "", "", code, false, false, false, false));
        }
    }

    public void openRow(String selector, int index) {
        ListView<?> list = (ListView<?>) find(selector);
        until("row " + index, () -> list.getItems().size() > index);
        Screen.run(() -> list.getFocusModel().focus(index));
        key(selector, KeyCode.ENTER);
    }

    public String text(String selector) {
        Node node = find(selector);
        return Screen.read(() -> node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText());
    }

    /** Every piece of text as it is drawn, after any shortening. */
    public List<String> reads() {
        return Screen.read(this::drawnText);
    }

    public void waitToRead(String... anyOf) {
        until(
                anyOf[0],
                () -> drawnText().stream().anyMatch(text -> Stream.of(anyOf).anyMatch(text::contains)));
    }

    /** The usable buttons and fields that lie partly outside the window, or that a screen reader could not name. */
    public List<Node> clippedOrNameless() {
        return Screen.read(() -> shown().filter(node -> node instanceof ButtonBase || node instanceof TextInputControl)
                .filter(node -> !node.isDisabled() && !(node.getParent() instanceof ComboBox))
                .filter(node -> !inside(node.localToScene(node.getLayoutBounds())) || !named(node))
                .toList());
    }

    private boolean inside(Bounds box) {
        return box.getMinX() >= 0
                && box.getMinY() >= 0
                && box.getMaxX() <= scene.getWidth()
                && box.getMaxY() <= scene.getHeight();
    }

    private static boolean named(Node node) {
        return node.getAccessibleText() != null
                || (node instanceof Labeled labeled && !labeled.getText().isEmpty());
    }

    private List<String> drawnText() {
        return shown().filter(Text.class::isInstance)
                .map(node -> ((Text) node).getText())
                .toList();
    }

    private Optional<Node> usable(String selector) {
        List<Node> shown = shown().toList();
        return scene.getRoot().lookupAll(selector).stream()
                .filter(node -> shown.contains(node) && !node.isDisabled())
                .findFirst();
    }

    private Stream<Node> shown() {
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        return shown(scene.getRoot());
    }

    private static Stream<Node> shown(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(User::shown))
                : Stream.of(node);
    }
}
