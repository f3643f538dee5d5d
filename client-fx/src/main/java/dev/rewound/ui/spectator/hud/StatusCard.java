package dev.rewound.ui.spectator.hud;

import dev.rewound.protocol.TimerNames;
import dev.rewound.session.Session;
import dev.rewound.ui.lobby.CountdownDial;
import dev.rewound.ui.spectator.model.LobbyStatusModel;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** What the spectator is waiting for: players, the countdown, or the delay to fill. JavaFX thread. */
public final class StatusCard extends HBox {
    private final LobbyStatusModel model;
    private final Label title = Widgets.withId("status-title", Widgets.label("", "status-title"));
    private final Label detail = Widgets.wrapped(Widgets.label("", "muted"));
    private final ProgressBar filled = Widgets.named(new ProgressBar(), "delay-filled", "How far the delay has filled");
    private final BooleanProperty countingDown = new SimpleBooleanProperty();
    private final BooleanProperty filling = new SimpleBooleanProperty();

    public StatusCard(LobbyStatusModel model, Session session) {
        this.model = model;
        Theme.addStylesheet(Widgets.styled(this, "status-card"), CountdownDial.class, "lobby.css");
        CountdownDial dial = new CountdownDial(() -> session.timer(TimerNames.COUNTDOWN), countingDown, () -> {});
        getChildren()
                .addAll(
                        Widgets.shownWhen(countingDown, dial),
                        Widgets.shownWhen(countingDown.not(), new StackPane(Widgets.icon(Feather.RADIO))),
                        Widgets.growing(Widgets.vbox("words", title, detail, Widgets.shownWhen(filling, filled))));
    }

    /** While it is hidden it asks for no frames. */
    public void show(boolean shown) {
        Widgets.setShown(this, shown);
        LobbyStatusModel.Status status = shown ? model.status() : null;
        countingDown.set(status != null && status.countingDown());
        if (status != null) {
            title.setText(status.title());
            detail.setText(status.detail());
            filling.set(!Double.isNaN(status.progress()));
            filled.setProgress(filling.get() ? status.progress() : 0);
        }
    }
}
