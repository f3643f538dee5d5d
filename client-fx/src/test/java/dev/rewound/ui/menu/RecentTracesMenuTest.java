package dev.rewound.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.settings.RecentTraces;
import dev.rewound.settings.Settings;
import dev.rewound.ui.stage.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

class RecentTracesMenuTest extends ApplicationTest {
    @Test
    void tracesOpenedInAnEarlierRunAreListedNewestFirstAndOpenAgain(@TempDir Path home) throws IOException {
        List<Path> pair = List.of(
                Files.createFile(home.resolve("my_client 1.jsonl")), Files.createFile(home.resolve("server,%.jsonl")));
        Settings earlier = Settings.open(home, problem -> {});
        for (List<Path> opened : List.of(pair, List.of(home), List.of(Path.of("-")), pair)) {
            RecentTraces.remember(earlier, opened);
        }
        List<List<Path>> reopened = new ArrayList<>();

        MenuButton menu = Screen.read(
                () -> new RecentTracesMenu(RecentTraces.in(Settings.open(home, problem -> {})), reopened::add));
        Screen.run(() -> menu.getItems().forEach(MenuItem::fire));

        assertThat(menu.getItems().get(0).getText()).startsWith("my_client 1.jsonl, server,%.jsonl");
        assertThat(reopened).containsExactly(pair, List.of(home));
    }
}
