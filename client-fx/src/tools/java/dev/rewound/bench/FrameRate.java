package dev.rewound.bench;

import com.google.common.base.Stopwatch;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.MoreExecutors;
import dev.rewound.link.Link;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.sim.Rig;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.match.MatchActions;
import dev.rewound.ui.match.MatchScreen;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.v1.LobbySettings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/**
 * Prints the frames a second of the match screen in a 1280×720 window with the software renderer. It needs a display.
 * The player runs, turns and fires among bots; the server and every bot run on the window's thread too, so
 * the figures err low. The argument is the screen's rate in hertz, 60 unless given. A session's messages wait for that
 * thread between frames, so it also prints how long a task that comes from another thread waits.
 */
public final class FrameRate implements MatchActions {
    private static final int WARM_UP_FRAMES = 600;
    private static final int FRAMES = 900;

    /** About twice as often as a match sends, and in step with no screen. */
    private static final int MESSAGE_GAP_MILLIS = 13;

    private FrameRate() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("prism.order", "sw");
        System.setProperty(
                "javafx.animation.pulse",
                Integer.toString(arguments.length == 0 ? 60 : Integer.parseInt(arguments[0])));
        Path folder = Files.createTempDirectory("rewound-frames");
        Platform.startup(() -> Platform.setImplicitExit(false));
        try {
            printHead();
            Settings settings = Settings.open(folder, System.err::println);
            settings.set(Setting.MUTED, true);
            settings.set(Setting.CONTROLS_SEEN, true);
            match(16, settings);
            match(64, settings);
        } finally {
            Platform.exit();
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    @Override
    public void openLastShot() {}

    @Override
    public void openMenu() {}

    @Override
    public void showNotice(String text) {
        System.err.println(text);
    }

    @Override
    public boolean waitsForPlayer() {
        return false;
    }

    private static void match(int players, Settings settings) {
        Rig rig = new Rig(1);
        Rig.Client player = rig.host(LobbySettings.newBuilder().setSize(players).setPlayersNeeded(players), Link.NONE);
        for (int i = 1; i < players; i++) {
            rig.drive(rig.joinLobbyOf(player, Link.NONE));
        }
        rig.runUntil(() -> player.arena().isPresent(), 60);
        MatchScreen screen = Screen.read(() -> new MatchScreen(
                player.session(),
                settings,
                player.link(),
                new ChatDraft(player.session(), System.err::println),
                new FrameRate(),
                player.clock()::nowMicros));
        measure(players, screen, rig, KeyCode.W, KeyCode.LEFT, KeyCode.F);
        Screen.run(screen::close);
    }

    static void printHead() {
        Table.head(
                "players",
                "frames/s",
                "stage paintings/frame",
                "p99 gap (ms)",
                "window thread (CPU ms/frame)",
                "render thread (CPU ms/frame)",
                "message waits, median (ms)",
                "p99 (ms)");
    }

    private static void hold(Node screen, KeyCode... keys) {
        for (KeyCode key : keys) {
            Event.fireEvent(screen, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
        }
    }

    /** Prints the figures of the frames after the warm-up. */
    static void measure(int players, Node screen, Rig rig, KeyCode... held) {
        Stage window = Screen.read(() -> Screen.show(screen, 1280, 720));
        StageView stage = (StageView) Screen.read(() -> screen.lookup(".stage-view"));
        play(screen, rig, WARM_UP_FRAMES, held);
        long paintings = Screen.read(() -> Screen.paintings(stage));
        double windowMs = cpuMs("JavaFX Application Thread");
        double renderMs = cpuMs("QuantumRenderer");
        DoubleStream.Builder waits = DoubleStream.builder();
        ScheduledExecutorService network = Executors.newSingleThreadScheduledExecutor();
        ScheduledFuture<?> messages = network.scheduleAtFixedRate(
                () -> {
                    long sentNanos = System.nanoTime();
                    Platform.runLater(() -> waits.add((System.nanoTime() - sentNanos) / 1e6));
                },
                0,
                MESSAGE_GAP_MILLIS,
                TimeUnit.MILLISECONDS);
        double[] gapsMs;
        try {
            gapsMs = play(screen, rig, FRAMES, held);
        } finally {
            messages.cancel(false);
            MoreExecutors.shutdownAndAwaitTermination(network, Duration.ofSeconds(5));
        }
        double[] waitsMs = Screen.read(() -> waits.build().toArray());
        Table.row(
                players,
                gapsMs.length * 1000 / Arrays.stream(gapsMs).sum(),
                (double) (Screen.read(() -> Screen.paintings(stage)) - paintings) / FRAMES,
                Table.percentile(gapsMs, 0.99),
                (cpuMs("JavaFX Application Thread") - windowMs) / FRAMES,
                (cpuMs("QuantumRenderer") - renderMs) / FRAMES,
                Table.percentile(waitsMs, 0.5),
                Table.percentile(waitsMs, 0.99));
        Screen.run(window::close);
    }

    private static double[] play(Node screen, Rig rig, int frames, KeyCode... held) {
        Stopwatch sinceFrame = Stopwatch.createStarted();
        return Pulses.frames(frame -> {
            hold(screen, held);
            double seconds = sinceFrame.elapsed().toNanos() / 1e9;
            sinceFrame.reset().start();
            rig.run(Math.min(seconds, 1 / 30.0));
            return frame + 1 < frames;
        });
    }

    private static double cpuMs(String threadName) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(threadName))
                .mapToDouble(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1e6)
                .sum();
    }
}
