package dev.rewound.bench;

import com.google.common.base.Preconditions;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.primitives.Doubles;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rewound.ui.app.AppWindow;
import dev.rewound.ui.app.LoopbackWindow;
import dev.rewound.ui.inspector.Inspector;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/**
 * Times the real inspector on a trace file, in a 1280×800 window with the software renderer. It needs a display. Each
 * action is done through the controls; its time runs from the input to the end of that frame's layout, which
 * includes painting the stage. The file is opened from the app's menu, or with {@code cold} in an empty window of a
 * process that has loaded none of JavaFX's controls yet.
 */
public final class InspectorBench {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;
    private static final int WARM_UP_FRAMES = 300;
    private static final int TIMES = 400;
    private static final int LISTINGS = 12;

    /** A quick user's time from seeing the menu to having chosen a file. */
    private static final Duration AT_MENU = Duration.ofSeconds(2);

    private final Inspector inspector;
    private final Map<String, Node> nodes = new HashMap<>();
    private final Random random = new Random(1);

    private InspectorBench(Inspector inspector) {
        this.inspector = inspector;
    }

    public static void main(String[] args) throws IOException {
        boolean cold = args.length == 2 && args[1].equals("cold");
        if (args.length != 1 && !cold) {
            System.err.println("Usage: InspectorBench FILE [cold]");
            System.exit(2);
        }
        List<Path> files = List.of(Path.of(args[0]));
        Path home = Files.createTempDirectory("rewound-inspector");
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> Platform.setImplicitExit(false));
        try {
            Supplier<Node> open = cold ? inEmptyWindow(files) : fromMenu(files, home);
            long openedNanos = System.nanoTime();
            InspectorBench bench = new InspectorBench((Inspector) open.get());
            bench.opening(openedNanos);
            bench.run();
        } finally {
            Platform.exit();
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static Supplier<Node> fromMenu(List<Path> files, Path home) {
        Stage stage = Screen.read(() -> new Stage(StageStyle.UNDECORATED));
        AppWindow app = Screen.read(() -> LoopbackWindow.open(stage, home));
        Screen.run(() -> {
            stage.setWidth(WIDTH);
            stage.setHeight(HEIGHT);
        });
        Uninterruptibles.sleepUninterruptibly(AT_MENU);
        return () -> {
            app.openFiles(files);
            return Screen.read(() -> stage.getScene().lookup(".inspector"));
        };
    }

    private static Supplier<Node> inEmptyWindow(List<Path> files) {
        StackPane window = Screen.read(StackPane::new);
        Screen.run(() -> Screen.show(window, WIDTH, HEIGHT));
        return () -> Screen.read(() -> {
            window.getChildren().add(Inspector.open(files, () -> {}));
            return window.getChildren().get(0);
        });
    }

    /** Each part counts as shown once the frame that laid it out is over. */
    private void opening(long openedNanos) {
        Table.head("From opening the file to", "time (ms)", "longest frame (ms)");
        Map<String, BooleanSupplier> parts = new LinkedHashMap<>();
        parts.put("the picture", () -> found("#stage") != null);
        parts.put("the table's first rows", () -> !table().getItems().isEmpty());
        parts.put(
                "all its rows", () -> !((Labeled) found("#disputed")).getText().equals("Disputed"));
        parts.put(
                "the totals", () -> !((Labeled) found("#hits-exact")).getText().equals("…"));
        Deque<String> awaited = new ArrayDeque<>(parts.keySet());
        List<String> inLastFrame = new ArrayList<>();
        double[] frameMs = {0, 0};
        Pulses.frames(frame -> {
            double nowMs = (System.nanoTime() - openedNanos) / 1e6;
            frameMs[1] = Math.max(frameMs[1], nowMs - frameMs[0]);
            frameMs[0] = nowMs;
            inLastFrame.forEach(part -> Table.row(part, nowMs, frameMs[1]));
            frameMs[1] = inLastFrame.isEmpty() ? frameMs[1] : 0;
            inLastFrame.clear();
            if (found("#stage") == null && inspector.lookup(".failed") != null) {
                throw new IllegalStateException("The file did not open.");
            }
            while (!awaited.isEmpty() && parts.get(awaited.peek()).getAsBoolean()) {
                inLastFrame.add(awaited.remove());
            }
            return !awaited.isEmpty() || !inLastFrame.isEmpty();
        });
    }

    /** A search of the whole screen in every frame would take a third of the JavaFX thread's time. */
    private Node found(String selector) {
        return nodes.computeIfAbsent(selector, inspector::lookup);
    }

    private void run() {
        Table.head("Waiting for", "median (ms)", "longest frame (ms)");
        relisted(
                "a sort",
                i -> table().getSortOrder().setAll(List.of(table().getColumns().get(1 + i % 6))));
        relisted("a search", i -> ((TextField) inspector.lookup("#search")).setText(i % 2 == 0 ? "head" : ""));
        relisted("the disputed filter", i -> press(inspector, KeyCode.D, false));

        Table.head(
                "Among " + Screen.read(() -> table().getItems().size()) + " shots",
                "median (ms)",
                "p99 (ms)",
                "median CPU (ms)",
                "frames/s",
                "stage paintings/frame");
        repeated("change of shot, every frame", 1, this::chooseAnyShot);
        repeated("change of shot, ten a second", 6, this::chooseAnyShot);
        repeated("turning a close-up, all layers", 1, () -> press(inspector, KeyCode.RIGHT, true));
        repeated("seek", 1, this::seek);
        repeated("scrolling the table", 1, () -> ((VirtualFlow<?>) table().lookup(".virtual-flow")).scrollPixels(66));
    }

    @SuppressWarnings("unchecked") // The rows' type is the inspector's own.
    private TableView<Object> table() {
        return (TableView<Object>) found("#shots");
    }

    static void press(Inspector inspector, KeyCode key, boolean shift) {
        inspector
                .lookup("#stage")
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, false, false, false));
    }

    private void chooseAnyShot() {
        table().getSelectionModel().select(random.nextInt(table().getItems().size()));
    }

    private void seek() {
        Node timeline = inspector.lookup("#timeline");
        Point2D at = timeline.localToScene(100 + random.nextDouble(1100), 5);
        Screen.mouse(timeline, MouseEvent.MOUSE_PRESSED, at);
    }

    private void relisted(String name, IntConsumer action) {
        boolean[] changed = {false};
        ListChangeListener<Object> listener = change -> changed[0] = true;
        Screen.run(() -> table().getItems().addListener(listener));
        awaited(
                name,
                LISTINGS,
                i -> {
                    changed[0] = false;
                    action.accept(i);
                },
                () -> changed[0]);
        Screen.run(() -> table().getItems().removeListener(listener));
    }

    /** How long something takes to show, and the longest that the window went without a frame meanwhile. */
    private void awaited(String name, int times, IntConsumer action, BooleanSupplier done) {
        double[] tookMs = new double[times];
        double longestMs = 0;
        for (int i = 0; i < times; i++) {
            int round = i;
            long start = System.nanoTime();
            Screen.run(() -> action.accept(round));
            double[] gapsMs = Pulses.frames(frame -> !done.getAsBoolean());
            tookMs[i] = (System.nanoTime() - start) / 1e6;
            longestMs = Math.max(longestMs, Table.percentile(gapsMs, 1));
        }
        Table.row(name, Table.percentile(tookMs, 0.5), longestMs);
    }

    private void repeated(String name, int everyFrames, Runnable action) {
        int frames = TIMES * everyFrames;
        List<Double> tookMs = new ArrayList<>();
        List<Double> cpuMs = new ArrayList<>();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long[] startNanos = new long[2];
        Runnable laidOut = () -> {
            if (startNanos[0] != 0) {
                tookMs.add((System.nanoTime() - startNanos[0]) / 1e6);
                cpuMs.add((threads.getCurrentThreadCpuTime() - startNanos[1]) / 1e6);
                startNanos[0] = 0;
            }
        };
        long paintingsBefore = paintings();
        Screen.run(() -> inspector.getScene().addPostLayoutPulseListener(laidOut));
        double[] gapsMs = Pulses.frames(frame -> {
            if (frame % everyFrames == 0) {
                if (frame >= WARM_UP_FRAMES) {
                    startNanos[0] = System.nanoTime();
                    startNanos[1] = threads.getCurrentThreadCpuTime();
                }
                action.run();
            }
            return frame + 1 < WARM_UP_FRAMES + frames;
        });
        Screen.run(() -> inspector.getScene().removePostLayoutPulseListener(laidOut));
        double[] took = Doubles.toArray(tookMs);
        Table.row(
                name,
                Table.percentile(took, 0.5),
                Table.percentile(took, 0.99),
                Table.percentile(Doubles.toArray(cpuMs), 0.5),
                frames * 1000 / Arrays.stream(gapsMs).skip(WARM_UP_FRAMES).sum(),
                (paintings() - paintingsBefore) / (double) gapsMs.length);
    }

    private long paintings() {
        return Screen.read(() -> {
            Preconditions.checkState(inspector.getWidth() >= WIDTH, "The window is narrower than asked.");
            return Screen.paintings((StageView) inspector.lookup("#stage"));
        });
    }
}
