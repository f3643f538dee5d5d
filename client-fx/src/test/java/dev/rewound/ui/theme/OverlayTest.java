package dev.rewound.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.stage.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;
import org.testfx.api.FxToolkit;

class OverlayTest {
    @BeforeEach
    void startJavaFx() throws Exception {
        FxToolkit.registerPrimaryStage();
    }

    @Test
    void aCyrillicOrGreekLetterPressesTheLatinKeyInItsPlace() {
        List<KeyCode> heard = new ArrayList<>();
        Screen.run(() -> {
            Overlay overlay = new Overlay();
            Region screen = new Region();
            overlay.setScreen(screen);
            screen.addEventHandler(KeyEvent.ANY, event -> heard.add(event.getCode()));
            for (String letter : List.of("ц", "Ф", "ы", "і", "в", "ς", "Σ", "ก")) {
                screen.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", letter, KeyCode.UNDEFINED, false, false, false, false));
            }
        });
        assertThat(heard).extracting(KeyCode::name).containsExactly("W", "A", "S", "S", "D", "W", "S", "UNDEFINED");
    }

    /** The middle of this icon is where two of its strokes cross. */
    @Test
    void anIconHasNoHoleAtDoubleScale() {
        Screen.run(() -> {
            Node plus = Widgets.icon(Feather.PLUS);
            plus.setStyle(plus.getStyle() + "-fx-icon-size: 36px; -fx-icon-color: black;");
            Scene scene = new Scene(new StackPane(plus));
            scene.getRoot().applyCss();
            SnapshotParameters doubled = new SnapshotParameters();
            doubled.setTransform(new Scale(2, 2));
            Image picture = plus.snapshot(doubled, null);
            int middle = (int) picture.getWidth() / 2;
            String column = IntStream.range(0, (int) picture.getHeight())
                    .mapToObj(y -> picture.getPixelReader().getColor(middle, y).getBrightness() < 0.5 ? "#" : " ")
                    .collect(Collectors.joining());
            assertThat(column.strip()).matches("#{30,}");
        });
    }
}
