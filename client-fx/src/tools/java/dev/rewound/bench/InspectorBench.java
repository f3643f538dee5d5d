package dev.rewound.bench;

import com.google.common.base.Preconditions;
import com.google.common.primitives.Doubles;
import dev.rewound.ui.inspector.Inspector;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Times the real inspector on a trace file, in a 1280×800 window with the software renderer. It needs a display. Each
 * action is done through the controls; its time runs from the input to the end of that frame's layout, which
 * includes painting the stage.
 */
public final class InspectorBench {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;
    private static final int WARM_UP_FRAMES = 300;
    private static final int TIMES = 400;
    private static final int LISTINGS = 12;

    private final Inspector inspector;
    private final Random random = new Random(1);

    private InspectorBench(Inspector inspector) {
        this.inspector = inspector;
    }

    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("Usage: InspectorBench FILE");
            System.exit(2);
        }
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> Platform.setImplicitExit(false));
        try {
            InspectorBench bench =
                    Screen.read(() -> new InspectorBench(Inspector.open(List.of(Path.of(args[0])), () -> {})));
            Screen.run(() -> Screen.show(bench.inspector, WIDTH, HEIGHT));
            bench.run();
        } finally {
            Platform.exit();
        }
    }

    private void run() {
        Table.head("Waiting for", "median (ms)", "longest frame (ms)");
        awaited("the picture", 1, i -> {}, () -> inspector.lookup("#stage") != null);
        awaited(
                "then the table's first rows",
                1,
                i -> {},
                () -> !table().getItems().isEmpty());
        awaited("then all its rows", 1, i -> {}, () -> table().getItems().size() > 1000);
        awaited(
                "then the totals",
                1,
                i -> {},
                () -> !((Label) inspector.lookup("#hits-exact")).getText().equals("…"));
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
        return (TableView<Object>) inspector.lookup("#shots");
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
            double[] gapsMs = Pulses.frames(frame -> {
                if (inspector.lookup(".failed") != null) {
                    throw new IllegalStateException("The file did not open.");
                }
                return !done.getAsBoolean();
            });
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
            return ((StageView) inspector.lookup("#stage")).paintings();
        });
    }
}
