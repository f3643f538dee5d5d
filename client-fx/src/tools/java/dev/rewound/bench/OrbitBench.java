package dev.rewound.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.rewound.ui.inspector.Inspector;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.Prop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;

/**
 * Orbits shots inside a level mesh in the real inspector, in a 1280×720 window with the table hidden and the software
 * renderer, and counts the frames. It needs a display. The trace stays in the folder, if one is given.
 */
public final class OrbitBench {
    private static final int SHOTS = 8;
    private static final int FRAMES_PER_SHOT = 126;

    private OrbitBench() {}

    public static void main(String[] args) throws IOException {
        if (args.length < 1 || args.length > 2) {
            System.err.println("Usage: OrbitBench LEVEL [EMPTY_FOLDER]");
            System.exit(2);
        }
        Path folder = args.length == 2 ? Files.createDirectories(Path.of(args[1])) : Files.createTempDirectory("orbit");
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> Platform.setImplicitExit(false));
        try {
            run(LevelTrace.write(Path.of(args[0]), folder, SHOTS));
        } finally {
            Platform.exit();
            if (args.length == 1) {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
    }

    private static void run(Path trace) {
        Inspector inspector = Screen.read(() -> Inspector.open(List.of(trace), () -> {}));
        Screen.run(() -> Screen.show(inspector, 1280, 720));
        Pulses.frames(frame -> !(inspector.lookup("#shots") instanceof TableView<?> table)
                || table.getItems().isEmpty());
        StageView stage = Screen.read(() -> (StageView) inspector.lookup("#stage"));
        Screen.run(() -> List.of(KeyCode.S, KeyCode.T).forEach(key -> InspectorBench.press(inspector, key, false)));
        Pulses.frames(frame -> Screen.props(stage).stream().noneMatch(Prop.Level.class::isInstance));
        orbit(inspector);
        Table.head("Shot", "frames/s", "p99 (ms)", "stage paintings/frame");
        for (int shot = 0; shot < SHOTS; shot++) {
            int row = shot;
            Screen.run(() -> ((TableView<?>) inspector.lookup("#shots"))
                    .getSelectionModel()
                    .select(row));
            long before = Screen.read(() -> Screen.paintings(stage));
            double[] gapsMs = orbit(inspector);
            Table.row(
                    Integer.toString(shot),
                    gapsMs.length * 1000 / Arrays.stream(gapsMs).sum(),
                    Table.percentile(gapsMs, 0.99),
                    (Screen.read(() -> Screen.paintings(stage)) - before) / (double) gapsMs.length);
        }
        Screen.run(inspector::close);
    }

    /** Three whole turns. */
    private static double[] orbit(Inspector inspector) {
        return Pulses.frames(frame -> {
            InspectorBench.press(inspector, KeyCode.RIGHT, true);
            return frame + 1 < FRAMES_PER_SHOT;
        });
    }
}
