package dev.rewound.ui.spectator;

import dev.rewound.broadcast.CameraAngle;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.spectator.model.MatchPlayback;
import dev.rewound.ui.theme.PopOvers;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The operator's controls along the bottom: the timeline, the cameras, and the switches. None takes the keys' focus. JavaFX thread. */
final class ControlBar extends HBox {
    private static final PseudoClass ON_AIR = PseudoClass.getPseudoClass("on-air");

    private final SpectatorScreen screen;
    private final BroadcastModel model;
    private final Button play;
    private final Node playIcon = Widgets.icon(Feather.PLAY);
    private final Node pauseIcon = Widgets.icon(Feather.PAUSE);
    private final Slider timeline = Widgets.named(new Slider(), "timeline", "Time in the match");
    private final Label time = Widgets.literal(Widgets.label("", "muted", "time"));
    private final Button live;
    private final ObjectProperty<CameraAngle> angle = new SimpleObjectProperty<>(CameraAngle.SHOULDER);
    private final BooleanProperty noMatch = new SimpleBooleanProperty(true);
    private boolean refreshing;

    ControlBar(SpectatorScreen screen) {
        this.screen = screen;
        model = screen.model;
        Widgets.styled(this, "control-bar", "operator").setMaxHeight(USE_PREF_SIZE);
        play = button(SpectatorAction.PLAY, Feather.PLAY);
        live = labelled(SpectatorAction.LIVE, Widgets.button("", () -> SpectatorAction.LIVE.run(screen), "live"));
        timeline.setFocusTraversable(false);
        timeline.focusedProperty().subscribe((before, focused) -> Platform.runLater(screen::requestFocus));
        timeline.valueProperty().subscribe((before, value) -> {
            if (!refreshing) {
                model.playback.seek(value.doubleValue());
            }
        });
        ToggleButton director = labelled(SpectatorAction.DIRECTOR, Widgets.literal(new ToggleButton("Director")));
        director.selectedProperty().bindBidirectional(model.cameras.directed);
        SegmentedButton angles = Widgets.segmented(List.of(CameraAngle.values()), angle, choice -> {
            ToggleButton toggle =
                    Widgets.withId("camera-" + choice.name().toLowerCase(Locale.ROOT), new ToggleButton(choice.title));
            toggle.setFocusTraversable(false);
            toggle.addEventHandler(ActionEvent.ACTION, event -> model.cameras.setAngle(choice));
            return toggle;
        });
        HBox ofMatch = Widgets.growing(Widgets.row(
                play,
                time,
                Widgets.growing(timeline),
                live,
                director,
                angles,
                button(SpectatorAction.REPLAY, Feather.ROTATE_CCW),
                button(SpectatorAction.CLIP, Feather.FILM),
                button(SpectatorAction.INSPECT, Feather.CROSSHAIR)));
        ofMatch.disableProperty().bind(noMatch);
        getChildren()
                .addAll(
                        button(SpectatorAction.BACK, Feather.ARROW_LEFT),
                        ofMatch,
                        switches(),
                        button(SpectatorAction.CLEAN, Feather.EYE_OFF),
                        button(SpectatorAction.KEYS, Feather.HELP_CIRCLE));
    }

    /** The live button tells of a delay, in seconds, if there is one. */
    void refresh(int behindSeconds) {
        MatchPlayback playback = model.playback;
        noMatch.set(playback.match().isEmpty());
        play.setGraphic(playback.playing() ? pauseIcon : playIcon);
        time.setText(MatchPlayback.clock(playback.timeMs()));
        live.setText(liveCaption(playback, behindSeconds));
        live.pseudoClassStateChanged(
                ON_AIR,
                playback.nextIsReady() || (playback.live() && model.replay().isEmpty()));
        angle.set(model.cameras.angle());
        refreshing = true;
        // Whole steps, since each change lays the slider out again.
        timeline.setMax(Math.ceil(playback.endMs() / 250) * 250);
        timeline.setMin(playback.startMs());
        if (!timeline.isValueChanging()) {
            timeline.setValue(
                    playback.live() || playback.ended()
                            ? timeline.getMax()
                            : Math.floor(playback.timeMs() / 250) * 250);
        }
        refreshing = false;
    }

    private static String liveCaption(MatchPlayback playback, int behindSeconds) {
        if (playback.nextIsReady()) {
            return "NEXT MATCH";
        }
        if (playback.match().isPresent() && !playback.growing() && !playback.live()) {
            return "RESULT";
        }
        return playback.speed() > 1 ? "CATCHING UP" : behindSeconds > 0 ? "DELAY " + behindSeconds + " s" : "LIVE";
    }

    private Node switches() {
        Button button = Widgets.withId("switches", Widgets.iconButton("What is shown", Feather.SLIDERS, () -> {}));
        button.setFocusTraversable(false);
        PopOvers.openFrom(
                button,
                PopOver.ArrowLocation.BOTTOM_RIGHT,
                close -> Widgets.column(
                        toggle(SpectatorAction.MAP, model.mapShown),
                        toggle(SpectatorAction.OUTLINES, model.outlinesShown),
                        toggle(SpectatorAction.CHAT, model.chatShown),
                        toggle(SpectatorAction.SCORES, model.scoresShown)));
        return button;
    }

    private static Node toggle(SpectatorAction action, BooleanProperty on) {
        ToggleSwitch toggle = Widgets.named(new ToggleSwitch(), id(action) + "-switch", action.title);
        toggle.selectedProperty().bindBidirectional(on);
        return Widgets.row(
                Widgets.label(action.keycap, "keycap"),
                Widgets.literal(Widgets.label(action.title)),
                Widgets.spacer(),
                toggle);
    }

    private Button button(SpectatorAction action, Ikon icon) {
        return labelled(action, Widgets.iconButton(action.title, icon, () -> action.run(screen)));
    }

    private static <T extends ButtonBase> T labelled(SpectatorAction action, T button) {
        button.setFocusTraversable(false);
        button.setTooltip(new Tooltip(action.title + " (" + action.keycap + ")"));
        return Widgets.named(button, id(action), action.title);
    }

    private static String id(SpectatorAction action) {
        return action.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
