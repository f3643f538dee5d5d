package dev.rewound.ui.menu;

import dev.rewound.open.Bookmarks;
import dev.rewound.protocol.Team;
import dev.rewound.recording.format.Recordings;
import dev.rewound.replay.RecordingReader;
import dev.rewound.replay.RecordingSummary;
import dev.rewound.text.UserText;
import dev.rewound.v1.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The recordings in one folder. It belongs to the thread of {@code screen}, and reads the folder on {@code worker}. */
final class RecordingsModel {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT);

    final ObservableList<RecordingSummary> recordings = FXCollections.observableArrayList();
    final BooleanProperty loading = new SimpleBooleanProperty(true);
    final StringProperty problem = new SimpleStringProperty("");

    private final Path folder;

    RecordingsModel(Path folder, Executor worker, Executor screen) {
        this.folder = folder;
        worker.execute(() -> {
            try {
                List<RecordingSummary> found = RecordingReader.list(folder);
                screen.execute(() -> recordings.setAll(found));
            } catch (IOException | RuntimeException e) {
                screen.execute(() -> problem.set("The folder " + folder + " cannot be read."));
            }
            screen.execute(() -> loading.set(false));
        });
    }

    Path folder() {
        return folder;
    }

    void delete(RecordingSummary recording) {
        try {
            Files.deleteIfExists(recording.path());
            recordings.remove(recording);
            Bookmarks.deleteBeside(recording.path());
        } catch (IOException e) {
            problem.set(recording.path() + " cannot be deleted.");
        }
    }

    /** Returns why it could not be done, if it could not. */
    Optional<String> rename(RecordingSummary recording, String name) {
        try {
            Path renamed = Recordings.rename(recording.path(), name);
            recordings.replaceAll(listed -> listed.equals(recording) ? recording.at(renamed) : listed);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    static String name(RecordingSummary recording) {
        return Recordings.withoutExtension(recording.path().getFileName().toString());
    }

    static String title(RecordingSummary recording) {
        String date = DATE.format(recording.date().atZone(ZoneId.systemDefault()));
        boolean renamed = recording.problem() == null && !Recordings.namedByServer(recording.path());
        return (renamed ? UserText.isolated(name(recording)) + " · " : "") + date + " · "
                + (recording.problem() == null
                        ? recording.map()
                        : recording.path().getFileName());
    }

    /** The teams and the players with their kills, best first; or why the file cannot be opened. */
    static String detail(RecordingSummary recording) {
        if (recording.problem() != null) {
            return recording.problem();
        }
        Stream<String> teams = Arrays.stream(Team.values())
                .flatMap(team -> recording.players().stream()
                        .filter(seat -> seat.getTeam() == team.number())
                        .map(Seat::getKills)
                        .reduce(Integer::sum)
                        .map(kills -> team.label() + " team " + kills)
                        .stream());
        return Stream.concat(
                        teams,
                        recording.players().stream()
                                .map(seat -> UserText.isolated(seat.getName()) + " " + seat.getKills()))
                .collect(Collectors.joining(" · "));
    }
}
