package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.replay.RecordingSummary;
import dev.rewound.ui.theme.ClockText;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.io.File;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;

/** The recorded matches, each a click from the inspector, and the way to any other trace. */
final class RecordingsSheet extends Sheet {
    private final RecordingsModel model;
    private final MenuActions actions;
    private final Overlay overlay;

    RecordingsSheet(RecordingsModel model, MenuActions actions, Overlay overlay) {
        super("Recordings", "wide");
        this.model = model;
        this.actions = actions;
        this.overlay = overlay;
        ListView<RecordingSummary> list = Widgets.named(
                new ListView<>(model.recordings),
                "recordings-list",
                "Recordings; Enter opens, F2 renames, Delete deletes");
        Widgets.openRows(
                list, () -> new CardCell<>(this::card), recording -> actions.inspect(List.of(recording.path())));
        list.setOnKeyPressed(event -> {
            RecordingSummary focused = list.getFocusModel().getFocusedItem();
            if (event.getCode() == KeyCode.DELETE && focused != null) {
                askToDelete(focused);
            } else if (event.getCode() == KeyCode.F2 && focused != null) {
                askForName(focused);
            }
        });
        list.placeholderProperty()
                .bind(model.loading.map(loading -> loading
                        ? Placeholder.loading("Reading the recordings")
                        : Placeholder.empty(
                                Feather.FILM,
                                "No recordings yet",
                                "Every match that you host or practise is kept here.")));
        add(Widgets.growing(Widgets.styled(list, "plain-list", "cards")), Widgets.problem(model.problem));
        addActions(
                label("Or drop files or a folder on the window.", "muted"),
                Widgets.spacer(),
                withId("open-sample", Widgets.button("Sample", Feather.CROSSHAIR, actions::inspectSample)),
                withId("open-folder", Widgets.button("Open a folder…", Feather.FOLDER, this::chooseFolder)),
                withId("open-file", Widgets.button("Open a file…", Feather.FILE_TEXT, this::choose)));
        focusFirst(list);
    }

    private CardCell.Card card(RecordingSummary recording) {
        HBox marks = Widgets.row();
        if (recording.problem() != null) {
            marks.getChildren().add(label("unreadable", "chip", "danger"));
        } else {
            String length = ClockText.ofSeconds(Math.round(recording.duration().toMillis() / 1000.0));
            marks.getChildren()
                    .addAll(
                            label(recording.rule(), "chip", "accent"),
                            label(recording.finished() ? length : length + " unfinished", "chip"));
        }
        Button delete = Widgets.iconButton("Delete this recording", Feather.TRASH_2, () -> askToDelete(recording));
        delete.setFocusTraversable(false);
        Button rename = Widgets.iconButton("Rename this recording", Feather.EDIT_2, () -> askForName(recording));
        rename.setFocusTraversable(false);
        marks.getChildren().addAll(Widgets.styled(rename, "rename"), Widgets.styled(delete, "delete"));
        return new CardCell.Card(RecordingsModel.title(recording), RecordingsModel.detail(recording), marks);
    }

    private void askForName(RecordingSummary recording) {
        overlay.show(Sheet.prompt(
                "Rename this recording",
                "New name (it is then never deleted by itself)",
                RecordingsModel.name(recording),
                "Rename",
                name -> model.rename(recording, name)));
    }

    private void askToDelete(RecordingSummary recording) {
        overlay.show(Sheet.question(
                "Delete this recording?",
                recording.path().getFileName() + " is deleted for good.",
                "Delete",
                () -> model.delete(recording)));
    }

    private void chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Open a folder of traces");
        File folder = chooser.showDialog(getScene().getWindow());
        if (folder != null) {
            actions.inspect(List.of(folder.toPath()));
        }
    }

    private void choose() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a trace");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Traces", "*.rewound", "*.jsonl", "*.gz", "*.log"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        if (model.folder().toFile().isDirectory()) {
            chooser.setInitialDirectory(model.folder().toFile());
        }
        List<File> files = chooser.showOpenMultipleDialog(getScene().getWindow());
        if (files != null) {
            actions.inspect(files.stream().map(File::toPath).toList());
        }
    }
}
