package dev.rewound.ui.match;

import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.controls.KeyCaps;
import dev.rewound.ui.theme.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The controls as they are bound now, for the way of aiming that is in use. For the JavaFX thread. */
final class ControlsCard extends VBox {
    ControlsCard(KeyCaps keys, OpenPanels panels) {
        Widgets.withId("controls-help", Widgets.styled(this, "glass", "help"));
        VBox cursorAim = Widgets.vbox(
                "help",
                keys.hint("Turn", ControlAction.TURN_LEFT, ControlAction.TURN_RIGHT, ControlAction.DRAG_CAMERA),
                keys.hint("Zoom", ControlAction.ZOOM_IN, ControlAction.ZOOM_OUT));
        Node close = panels.pausesPlay
                ? Widgets.styled(keys.hint("Start playing", ControlAction.HELP, ControlAction.FIRE), "start")
                : keys.hint("Hide this", ControlAction.HELP);
        getChildren()
                .addAll(
                        Widgets.label("Controls", "heading"),
                        keys.hint(
                                "Run",
                                ControlAction.FORWARD,
                                ControlAction.LEFT,
                                ControlAction.BACK,
                                ControlAction.RIGHT),
                        Widgets.row(keys.hint("Jump", ControlAction.JUMP), keys.hint("Crouch", ControlAction.CROUCH)),
                        Widgets.row(KeyCaps.fixed("Aim", "Mouse"), KeyCaps.fixed("Zoom", "Wheel")),
                        keys.hint("Fire", ControlAction.FIRE, ControlAction.FIRE_TOO),
                        Widgets.shownWhen(panels.mouseLook.not(), cursorAim),
                        keys.hint("Inspect your last shot", ControlAction.LAST_SHOT),
                        Widgets.row(
                                keys.hint("Scores", ControlAction.SCORES),
                                keys.hint("Chat", ControlAction.CHAT),
                                keys.hint("Team", ControlAction.TEAM_CHAT)),
                        Widgets.row(
                                keys.hint("Mute", ControlAction.MUTE),
                                mutedSign(panels),
                                KeyCaps.fixed("Menu, settings", "Esc")),
                        close);
    }

    static Node mutedSign(OpenPanels panels) {
        Node sign = Widgets.shownWhen(panels.muted, Widgets.icon(Feather.VOLUME_X));
        sign.setAccessibleText("Sounds are muted");
        return sign;
    }
}
