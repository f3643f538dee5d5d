package dev.rewound.ui.theme;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.FileChooser;

/** Asks where to save a file. */
public interface SaveDialog {
    /** Opens over the window of a node. Empty if the user cancels. */
    Optional<Path> show(Node owner, String offeredName);

    /** Asks with the system's dialog. */
    static Optional<Path> ask(Node owner, String offeredName) {
        FileChooser dialog = new FileChooser();
        dialog.setInitialFileName(offeredName);
        return Optional.ofNullable(dialog.showSaveDialog(owner.getScene().getWindow()))
                .map(File::toPath);
    }
}
