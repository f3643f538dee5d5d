package dev.rewound.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.inspector.source.FileSource;
import dev.rewound.ui.stage.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class PlaytestWindowTest extends InspectorWindow {
    private static final ShootingRange RANGE = ShootingRange.PLAIN;

    private static String named(String match, String lines) {
        return lines.replace("\"game\"", "\"match\":\"" + match + "\",\"game\"");
    }

    @Test
    void aFindingComesFirstAndLeadsToItsShotsInAnotherMatch() throws IOException {
        Files.writeString(folder.resolve("a.jsonl"), named("faulty", RANGE.text()));
        Files.writeString(
                folder.resolve("b.jsonl"),
                named(
                        "quiet",
                        RANGE.level() + RANGE.pose("bo", 0, 0, 10) + RANGE.pose("bo", 3000, 15, 10) + RANGE.shot(3)));
        open(workers -> FileSource.of(List.of(folder), workers));
        assertThat(user().reads()).contains("Wrong rewind time", "Match 2 of 2", "25");
        assertThat(user().canUse("#stage")).isFalse();
        assertThat(text("#warnings")).contains("no client results");

        user().press("#finding-1");
        assertThat(user().reads()).contains("Match 1 of 2", "Only: Wrong rewind time");
        assertThat(listedIds()).hasSize(ShootingRange.DISPUTED);
        assertThat(user().text("#sentence")).containsIgnoringCase("wrong rewind time");
        assertThat(user().clippedOrNameless()).isEmpty();

        user().press("#all-shots");
        key(KeyCode.S, KeyCode.ENTER);
        assertThat(listedIds()).hasSize(ShootingRange.DISPUTED);
        user().press("#all-shots");
        assertThat(listedIds()).hasSize(ShootingRange.SHOTS);
        Screen.run(() ->
                ((ComboBox<?>) inspector.lookup("#matches")).getSelectionModel().select(1));
        assertThat(listedIds()).containsExactly("s3");
    }

    @Test
    void theDetailsGiveTheGamesOwnNumbersFieldsAndRecord() throws IOException {
        ShootingRange unreal = new ShootingRange(true, true, 100, 0, 0);
        open(unreal.text().replace("\"id\":\"s4\"", "\"id\":\"s4\",\"zone\":\"Mid Doors\""));
        user().fill("#search", "zone:\"mid doors\"");
        assertThat(listedIds()).containsExactly("s4");
        key(KeyCode.N, KeyCode.I);

        assertThat(user().canUse("#shots")).as("no room for both").isFalse();
        assertThat(user().reads()).contains("Z up, left-handed", "0, 1350, 100", "\"Mid Doors\"");
        user().press("#copy-details");
        assertThat(clipboard()).contains("Start: 0, 1350, 100\n");
        user().press("#details-record");
        user().press("#copy-details");
        assertThat(Files.readAllLines(folder.resolve("range.jsonl"))).contains(clipboard());

        key(KeyCode.I);
        assertThat(user().canUse("#shots")).isTrue();
    }

    @Test
    void aBookmarkIsSetFromTheKeyboardAndIsThereNextTime() throws IOException {
        openOnFirstShot();
        key(KeyCode.M);
        send(new KeyEvent(KeyEvent.KEY_TYPED, "m", "", KeyCode.UNDEFINED, false, false, false, false));
        popup("#note").fill("#note", "Ada complained");
        popup("#note").key("#note", KeyCode.ENTER);
        closeWindow();

        openOnFirstShot();
        assertThat(text("#shot-note")).isEqualTo("Ada complained");
        user().fill("#search", "complained");
        assertThat(listedIds()).containsExactly("s0");
        Screen.run(() -> ((MenuButton) inspector.lookup("#save"))
                .getItems()
                .subList(1, 3)
                .forEach(MenuItem::fire));
        assertThat(folder.resolve("shot-s0.jsonl")).content().contains("Ada complained");
        assertThat(folder.resolve("playtest.jsonl")).content().containsOnlyOnce("Ada complained");

        user().press("#bookmark");
        popup("#remove-bookmark").press("#remove-bookmark");
        assertThat(listedIds()).isEmpty();
    }

    @Test
    void pageUpAndPageDownWithTheShortcutKeyMoveBetweenMatches() throws IOException {
        Files.writeString(folder.resolve("a.jsonl"), named("first", RANGE.level() + RANGE.shot(1)));
        Files.writeString(folder.resolve("b.jsonl"), named("second", RANGE.level() + RANGE.shot(2)));
        open(workers -> FileSource.of(List.of(folder), workers));

        shortcut(KeyCode.PAGE_UP);
        shortcut(KeyCode.PAGE_UP);
        assertThat(user().reads()).contains("Match 1 of 2");
        assertThat(listedIds()).containsExactly("s1");
        shortcut(KeyCode.PAGE_DOWN);
        assertThat(listedIds()).containsExactly("s2");
    }

    private void shortcut(KeyCode code) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, !mac, false, mac));
    }

    @Test
    void aNewRunWaitsBehindItsBarWhileAShotIsStudied() throws IOException {
        openOnFirstShot();
        assertThat(user().canUse("#new-run")).isFalse();
        Files.writeString(folder.resolve("range.jsonl"), RANGE.level().replace("Range", "Other") + RANGE.shot(2));
        Screen.run(fixture::passTime);
        settle();
        assertThat(user().canUse("#new-run")).isTrue();
        assertThat(listedIds()).hasSize(ShootingRange.SHOTS);

        user().press("#new-run");
        assertThat(listedIds()).containsExactly("s2");
        assertThat(user().canUse("#new-run")).isFalse();
    }
}
