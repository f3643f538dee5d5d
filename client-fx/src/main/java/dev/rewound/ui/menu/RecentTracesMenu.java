package dev.rewound.ui.menu;

import com.google.common.base.Ascii;
import dev.rewound.text.UserText;
import dev.rewound.ui.theme.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;

/** The traces last opened, each a click from the inspector. It is hidden until there is one. */
final class RecentTracesMenu extends MenuButton {
    private static final int LONGEST_NAMES = 60;
    private static final int LONGEST_FOLDER = 40;

    RecentTracesMenu(List<List<Path>> traces, Consumer<List<Path>> open) {
        super("Recent traces", Widgets.icon(Feather.CLOCK));
        Widgets.withId("recent-traces", Widgets.styled(Widgets.literal(this), "flat", "small"));
        traces.forEach(
                paths -> getItems().add(Widgets.menuItem(title(paths), Feather.FILE_TEXT, () -> open.accept(paths))));
        Widgets.setShown(this, !traces.isEmpty());
    }

    private static String title(List<Path> paths) {
        String names = paths.stream()
                .map(path -> UserText.isolated(String.valueOf(Objects.requireNonNullElse(path.getFileName(), path))))
                .collect(Collectors.joining(", "));
        String folder = Objects.toString(paths.get(0).getParent(), "");
        String tail =
                folder.length() <= LONGEST_FOLDER ? folder : "…" + folder.substring(folder.length() - LONGEST_FOLDER);
        return Ascii.truncate(names, LONGEST_NAMES, "…") + "  ·  " + UserText.isolated(tail);
    }
}
