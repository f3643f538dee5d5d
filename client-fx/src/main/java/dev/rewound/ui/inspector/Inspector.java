package dev.rewound.ui.inspector;

import dev.rewound.ui.controls.KeyListSheet;
import dev.rewound.ui.inspector.model.Exports;
import dev.rewound.ui.inspector.model.InspectorAction;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.TraceState;
import dev.rewound.ui.inspector.source.FileSource;
import dev.rewound.ui.inspector.source.LastShotSource;
import dev.rewound.ui.inspector.source.OwnShots;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.spectator.SpectatorScreen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.SaveDialog;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.controlsfx.control.Notifications;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The inspector's screen. Each way of opening it takes what Escape and the back button do. JavaFX thread. */
public final class Inspector extends StackPane {

    private static final Duration NOTICE_TIME = Duration.seconds(6);

    /** A broadcast starts this long before the playhead, to lead up to a chosen shot. */
    private static final double RUN_UP_MS = 3000;

    final InspectorModel model;
    private final TraceSource source;
    private final Runnable back;
    private final Exports exports;
    private final Overlay overlay = new Overlay();
    private final FrameTimer timer;
    private final Subscription driving;
    private Node screen = overlay;
    private @Nullable SpectatorScreen broadcast;

    Inspector(TraceSource source, Workers workers, @Nullable Function<String, Optional<Path>> chooser, Runnable back) {
        this.source = source;
        this.back = back;
        model = new InspectorModel(source.opening(), workers);
        exports = new Exports(chooser == null ? name -> SaveDialog.ask(this, name) : chooser, workers, this::notice);
        timer = new FrameTimer(model.playhead::advance);
        driving = model.playhead.moving().subscribe(timer::setRunning);
        Widgets.styled(this, "inspector", "stage-colors");
        Theme.addStylesheet(this, StageView.class, "stage.css");
        Theme.addStylesheet(this, Inspector.class, "inspector.css");
        setMinSize(0, 0);
        getChildren().add(overlay);
        model.state.phase.subscribe(this::show);
        model.watching.subscribe((before, watching) -> watch(watching));
        source.start(model.state);
    }

    /** A recording, or another game's files, which are followed while they grow. */
    public static Inspector open(List<Path> files, Runnable back) {
        return of(FileSource.of(files, Workers.BACKGROUND), back);
    }

    /** The match that comes with the application. */
    public static Inspector sample(Runnable back) {
        return of(FileSource.sample(Workers.BACKGROUND), back);
    }

    /** A player's latest shot; once the match is over, among everyone's. */
    public static Inspector lastShot(OwnShots shots, Runnable back) {
        return of(new LastShotSource(shots, Workers.BACKGROUND), back);
    }

    /** Any other source, such as the match that a spectator is watching. */
    public static Inspector of(TraceSource source, Runnable back) {
        return new Inspector(source, Workers.BACKGROUND, null, back);
    }

    /** Pauses at a time of the open trace, or on a shot if its index is not -1. */
    public void showMoment(double timeMs, int shot) {
        model.summaryShown.set(false);
        model.selection.dismiss();
        model.playhead.pause();
        model.playhead.seek(timeMs);
        if (shot >= 0) {
            model.choose(shot);
        }
    }

    /** Stops reading and playing. It may be called twice. */
    public void close() {
        source.close();
        model.state.close();
        driving.unsubscribe();
        timer.stop();
    }

    @Override
    public void requestFocus() {
        Objects.requireNonNullElse(broadcast, screen).requestFocus();
    }

    private void show(TraceState.Phase phase) {
        screen = switch (phase) {
            case WAITING -> waiting();
            case FAILED ->
                Placeholder.error("Cannot open " + source.title(), model.state.failure.get(), backButton("Back"));
            case READY ->
                new InspectorLayout(
                        model,
                        source,
                        exports,
                        back,
                        () -> overlay.show(new KeyListSheet(InspectorAction.allKeys(), 3)));
        };
        screen.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                back.run();
            }
        });
        overlay.setScreen(screen);
    }

    /** A spectator's inspector was opened from the broadcast, and goes back to it. */
    private void watch(boolean watching) {
        if (!watching) {
            broadcast = null;
            overlay.setScreen(screen);
        } else if (source.opening() == TraceSource.Opening.LIVE) {
            back.run();
        } else {
            model.playhead.pause();
            broadcast = SpectatorScreen.of(
                    model.state.trace.get(), model.playhead.timeMs().get() - RUN_UP_MS, new SpectatorScreen.Exits() {
                        @Override
                        public void back() {
                            model.watching.set(false);
                        }

                        @Override
                        public void inspect(double timeMs, int shot) {
                            back();
                            showMoment(timeMs, shot);
                        }
                    });
            overlay.setScreen(broadcast);
        }
    }

    private Node waiting() {
        return switch (source.opening()) {
            case CLEAREST_SHOT ->
                Placeholder.loading("Opening " + source.title(), model.state.progress, backButton("Cancel"));
            case LAST_SHOT ->
                Placeholder.empty(
                        Feather.CROSSHAIR,
                        "No shot yet",
                        "Fire in a match, and the shot appears here with the server's verdict.",
                        backButton("Back"));
            case LIVE ->
                Placeholder.empty(
                        Feather.EYE,
                        "Waiting for the match",
                        "It appears here as soon as it starts, after any delay that the host has set.",
                        backButton("Back"));
        };
    }

    private void notice(String sentence) {
        if (getScene() != null) {
            Notifications.create()
                    .owner(this)
                    .position(Pos.BOTTOM_CENTER)
                    .graphic(Widgets.icon(Feather.INFO))
                    .text(sentence)
                    .hideCloseButton()
                    .hideAfter(NOTICE_TIME)
                    .show();
        }
    }

    private Button backButton(String text) {
        return Widgets.withId("back", Widgets.button(text, back));
    }
}
