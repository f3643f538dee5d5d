package dev.rewound.ui.inspector.pane;

import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.InspectorAction;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.inspector.timeline.Playhead;
import dev.rewound.ui.theme.ClockText;
import dev.rewound.ui.theme.Widgets;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The playback buttons over the timeline, its legend and its zoom. */
public final class TransportBar extends HBox {
    private final InspectorModel model;

    public TransportBar(InspectorModel model) {
        this.model = model;
        getStyleClass().add("transport");
        Playhead playhead = model.playhead;
        Button play = button(InspectorAction.PLAY, Feather.PLAY);
        play.graphicProperty()
                .bind(playhead.playing().map(playing -> Widgets.icon(playing ? Feather.PAUSE : Feather.PLAY)));
        play.getStyleClass().remove("flat");
        play.getStyleClass().add("accent");

        Label time = Widgets.label(
                Bindings.createStringBinding(
                        () -> ClockText.ofMillis(playhead.timeMs().get() - playhead.startMs(), 3),
                        playhead.timeMs(),
                        model.state.trace),
                "mono",
                "strong",
                "clock");
        time.setId("playhead-time");
        Label length = Widgets.label(
                model.state.trace.map(
                        trace -> "/ " + ClockText.ofMillis(trace.span().lengthMs(), 0)),
                "mono",
                "muted");

        Button live = Widgets.button("Live", Feather.RADIO, model::goLive, "small", "live");
        live.setId("live");
        playhead.live().subscribe(on -> live.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), on));

        Button next = Widgets.button("Next match", Feather.RADIO, model::goLive, "small", "accent");
        next.setId("next-match");
        getChildren()
                .addAll(
                        button(InspectorAction.PREVIOUS_SHOT, Feather.SKIP_BACK),
                        button(InspectorAction.FRAME_BACK, Feather.CHEVRON_LEFT),
                        play,
                        button(InspectorAction.FRAME_ON, Feather.CHEVRON_RIGHT),
                        button(InspectorAction.NEXT_SHOT, Feather.SKIP_FORWARD),
                        time,
                        length,
                        speeds(playhead),
                        Widgets.shownWhen(playhead.growing().and(model.state.waiting.isNull()), live),
                        Widgets.shownWhen(
                                model.state
                                        .waiting
                                        .map(later -> later.trace().ownMatch())
                                        .orElse(false),
                                next),
                        Widgets.spacer(),
                        legend(),
                        button(InspectorAction.ZOOM_OUT, Feather.ZOOM_OUT),
                        button(InspectorAction.ZOOM_IN, Feather.ZOOM_IN),
                        button(InspectorAction.ZOOM_TO_FIT, Feather.MAXIMIZE_2));
    }

    private Button button(InspectorAction action, Ikon icon) {
        return action.button(icon, model);
    }

    private static Node speeds(Playhead playhead) {
        MenuButton speeds =
                Widgets.named(Widgets.styled(new MenuButton(), "flat", "small", "speeds"), "speed", "Playback speed");
        speeds.textProperty().bind(playhead.speed().map(speed -> Readouts.speed(speed.doubleValue())));
        speeds.setPopupSide(Side.TOP);
        for (double speed : Playhead.SPEEDS) {
            MenuItem item = new MenuItem(Readouts.speed(speed));
            item.setOnAction(event -> playhead.setSpeed(speed));
            speeds.getItems().add(item);
        }
        return speeds;
    }

    private Node legend() {
        HBox legend = Widgets.styled(new HBox(), "mark-legend");
        for (Lane.Kind kind : Lane.Kind.values()) {
            Label entry = Widgets.label(kind.name().toLowerCase(Locale.ROOT), "muted");
            entry.setGraphic(LanePainter.glyph(kind));
            legend.getChildren()
                    .add(Widgets.shownWhen(
                            model.state.judged.map(all -> all.lanes().stream().anyMatch(lane -> lane.has(kind))),
                            entry));
        }
        return legend;
    }
}
