package dev.rewound.ui.inspector;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.inspector.source.FileSource;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.theme.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javafx.event.EventType;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

/** For tests of the real screen at its smallest size, with its work done at once so that nothing has to be waited for. */
abstract class InspectorWindow extends ApplicationTest {
    @TempDir
    Path folder;

    final AtomicInteger backs = new AtomicInteger();
    InspectorFixture fixture;
    Inspector inspector;
    Stage window;

    void open(String lines) throws IOException {
        Path file = Files.writeString(folder.resolve("range.jsonl"), lines);
        open(workers -> FileSource.of(List.of(file), workers));
    }

    void open(Function<Workers, TraceSource> source) {
        Screen.run(() -> {
            fixture = new InspectorFixture();
            Workers workers = fixture.workers;
            inspector = new Inspector(
                    source.apply(workers), workers, name -> Optional.of(folder.resolve(name)), backs::incrementAndGet);
            window = Screen.show(inspector, 1024, 640);
            inspector.requestFocus();
        });
        settle();
    }

    void openOnFirstShot() throws IOException {
        open(ShootingRange.PLAIN.text());
        Screen.run(() -> table().getSelectionModel().select(0));
        settle();
    }

    @AfterEach
    void closeWindow() {
        Screen.run(() -> {
            inspector.close();
            window.close();
        });
    }

    void settle() {
        Screen.run(() -> window.getScene().snapshot(null));
    }

    void key(KeyCode... codes) {
        for (KeyCode code : codes) {
            send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false));
        }
    }

    void send(KeyEvent event) {
        Screen.run(() -> window.getScene().getFocusOwner().fireEvent(event));
        settle();
    }

    TableView<?> table() {
        return (TableView<?>) inspector.lookup("#shots");
    }

    String text(String id) {
        return Screen.read(() -> ((Labeled) inspector.lookup(id)).getText().replace('\u00a0', ' '));
    }

    StageView stage() {
        return Screen.read(() -> (StageView) inspector.lookup("#stage"));
    }

    /** Sends a mouse event to the stage, where it shows a point of its own space. */
    void mouseOn(Vec3 point, EventType<MouseEvent> type) {
        StageView stage = stage();
        Screen.run(() -> Screen.mouse(
                stage,
                type,
                stage.localToScene(stage.projection().project(point).orElseThrow())));
        settle();
    }

    /** Works the popover or the notification that holds a control. */
    User popup(String selector) {
        return Screen.read(() -> new User(Window.getWindows().stream()
                .filter(other ->
                        other instanceof PopupWindow && other.getScene().lookup(selector) != null)
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .getScene()));
    }

    User user() {
        return new User(window.getScene());
    }

    String clipboard() {
        return Screen.read(() -> Clipboard.getSystemClipboard().getString());
    }

    List<String> listedIds() {
        return Screen.read(() -> inspector.model.shots.listing().get().rows.stream()
                .map(ShotRow::id)
                .toList());
    }
}
