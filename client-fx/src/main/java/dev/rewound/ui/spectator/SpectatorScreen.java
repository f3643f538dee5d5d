package dev.rewound.ui.spectator;

import dev.rewound.trace.Trace;
import dev.rewound.ui.chat.ChatOverlay;
import dev.rewound.ui.controls.KeyCaps;
import dev.rewound.ui.controls.KeyListSheet;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.spectator.clip.ClipSheet;
import dev.rewound.ui.spectator.hud.BroadcastView;
import dev.rewound.ui.spectator.hud.StatusCard;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.SaveDialog;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A broadcast with its controls. It plays while it is in a scene. JavaFX thread. */
public final class SpectatorScreen extends StackPane {
    /** After a longer gap between frames, as when another screen was open, the picture does not jump by all of it. */
    private static final double LONGEST_FRAME_MS = 250;

    private static final PseudoClass CAPTURING = PseudoClass.getPseudoClass("capturing");

    /** The ways out of the screen. */
    public interface Exits {
        void back();

        /** Opens the inspector at a time of the match, on a shot if its index is not -1. */
        void inspect(double timeMs, int shot);
    }

    final BroadcastModel model;

    private final Exits exits;
    private final Workers workers;
    private final Overlay overlay = new Overlay();
    private final StackPane content =
            Widgets.named(Widgets.styled(new StackPane(), "spectator"), "spectator", "Broadcast");
    private final BroadcastView view;
    private final ControlBar controls;
    private final FlightInput flight;
    private final SaveDialog chooser;
    private @Nullable LiveParts live;

    final FrameTimer frames = new FrameTimer(elapsedMs -> frame(Math.min(LONGEST_FRAME_MS, elapsedMs)));

    private record LiveParts(LiveLobby lobby, StatusCard status, ChatOverlay chat) {}

    private SpectatorScreen(BroadcastModel model, Exits exits, Workers workers, SaveDialog chooser) {
        this.model = model;
        this.exits = exits;
        this.workers = workers;
        this.chooser = chooser;
        Theme.addStylesheet(this, SpectatorScreen.class, "spectator.css");
        view = new BroadcastView(
                model, KeyCaps.fixed("Clip", "G"), KeyCaps.fixed("Inspect", "I"), KeyCaps.fixed("Skip", "Space"));
        controls = new ControlBar(this);
        flight = new FlightInput(model.cameras, content, view);
        setAlignment(controls, Pos.BOTTOM_CENTER);
        content.getChildren().addAll(view, controls);
        content.setOnKeyPressed(this::press);
        content.setFocusTraversable(true);
        content.setMinSize(0, 0);
        setMinSize(0, 0);
        overlay.setScreen(content);
        getChildren().add(overlay);
        model.clean.subscribe(clean -> markCapturing(getScene(), clean));
        sceneProperty().subscribe(this::moved);
    }

    /** A finished match, from a time. */
    public static SpectatorScreen of(Trace trace, double fromMs, Exits exits) {
        return new SpectatorScreen(
                BroadcastModel.of(trace, fromMs, Workers.BACKGROUND), exits, Workers.BACKGROUND, SaveDialog::ask);
    }

    /** A lobby's running match, and each one after it. */
    public static SpectatorScreen of(LiveLobby lobby, Exits exits) {
        return of(lobby, exits, Workers.BACKGROUND, SaveDialog::ask);
    }

    static SpectatorScreen of(LiveLobby lobby, Exits exits, Workers workers, SaveDialog chooser) {
        SpectatorScreen screen = new SpectatorScreen(lobby.model, exits, workers, chooser);
        ChatOverlay chat = new ChatOverlay("spectator-chat", lobby.draft, lobby.chat.typing);
        lobby.chat.typing.subscribe((before, typing) -> screen.requestFocus());
        screen.live = new LiveParts(lobby, new StatusCard(lobby.status, lobby.session), chat);
        screen.view.addBetweenMatches(screen.live.status());
        Widgets.pin(screen.content, Widgets.styled(chat, "spectator-chat", "operator"), Pos.TOP_LEFT);
        return screen;
    }

    @Override
    public void requestFocus() {
        content.requestFocus();
    }

    /** Opens the chat field, and gives it the focus. */
    public void continueTyping() {
        if (live != null && !model.clean.get()) {
            live.chat().continueTyping();
        }
    }

    private void moved(@Nullable Scene before, @Nullable Scene scene) {
        markCapturing(before, false);
        markCapturing(scene, model.clean.get());

        if (scene != null) {
            model.playback.rejoin();
            frame(0);
            frames.start();
        } else {
            frames.stop();
            overlay.closeSheets();
            Optional.ofNullable(live).ifPresent(parts -> parts.status().show(false));
        }
    }

    /** The window's notices and warnings are not this screen's, so the stylesheets hide them by a mark on the root. */
    private static void markCapturing(@Nullable Scene scene, boolean capturing) {
        if (scene != null) {
            scene.getRoot().pseudoClassStateChanged(CAPTURING, capturing);
        }
    }

    void frame(double elapsedMs) {
        flight.advance(elapsedMs);
        view.advance(
                elapsedMs,
                () -> Optional.ofNullable(live).map(parts -> parts.lobby().waitingPicture()));
        controls.refresh(live == null ? 0 : live.lobby().status.behindSeconds());
        if (live != null) {
            live.status().show(model.playback.match().isEmpty() || model.playback.ended());
            live.chat().show(model.chatShown.get() ? live.lobby().chat.lines() : List.of());
        }
    }

    private void press(KeyEvent event) {
        KeyCode code = event.getCode();
        int digit = code.isDigitKey()
                ? Character.digit(code.getName().charAt(code.getName().length() - 1), 10)
                : -1;
        if (live != null && event.getTarget() instanceof TextInputControl) {
            if (code == KeyCode.ESCAPE) {
                live.lobby().chat.typing.set(false);
            }
        } else if (code == KeyCode.ENTER) {
            continueTyping();
        } else if (digit >= 0) {
            model.pick((digit + 9) % 10 + (event.isShiftDown() ? 10 : 0));
        } else if (!event.isShortcutDown() && !event.isAltDown()) {
            SpectatorAction.of(code).ifPresent(action -> {
                event.consume();
                action.run(this);
            });
        }
    }

    void replay() {
        model.lastKill().ifPresentOrElse(model::play, () -> overlay.notice("There is no kill to replay yet."));
    }

    void inspect() {
        if (model.playback.match().isPresent()) {
            exits.inspect(
                    model.playback.timeMs(),
                    model.replay().map(replay -> replay.current().index()).orElse(-1));
        }
    }

    void saveClip() {
        if (model.playback.match().isPresent()) {
            overlay.show(new ClipSheet(model, chooser, workers, overlay::notice));
        }
    }

    void showKeys() {
        overlay.show(new KeyListSheet(SpectatorAction.all(), 2));
    }

    /** Ends a replay, or else brings the controls back, or else leaves. */
    void escape() {
        if (model.replay().isPresent()) {
            model.endReplay();
        } else if (model.clean.get()) {
            model.clean.set(false);
        } else {
            exits.back();
        }
    }
}
