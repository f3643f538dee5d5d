package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.styled;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.settings.RecentTraces;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The first screen: what to do on the left, who to be on the right. */
public final class MenuScreen extends HBox {
    private final Settings settings;
    private final Path recordings;
    private final MenuActions actions;
    private final Overlay overlay;

    public MenuScreen(Settings settings, Path recordings, MenuActions actions, Overlay overlay) {
        this.settings = settings;
        this.recordings = recordings;
        this.actions = actions;
        this.overlay = overlay;
        setId("menu");
        Theme.addStylesheet(this, MenuScreen.class, "menu.css");
        VBox rail = new VBox(
                styled(Widgets.row(Widgets.icon(Feather.REWIND), label("REWOUND")), "wordmark"),
                label("What you saw is what you hit.", "muted", "tagline"),
                label("PLAY", "caption"),
                choice("practice", Feather.TARGET, "Practice", "Against bots, on a laggy link", actions::practise),
                choice("host", Feather.RADIO, "Host", "Friends join this computer", this::host),
                choice("join", Feather.LOG_IN, "Join", "On this network, or by invite", this::join),
                styled(
                        Widgets.row(
                                label("INSPECT", "caption"),
                                Widgets.spacer(),
                                new RecentTracesMenu(RecentTraces.in(settings), actions::inspect)),
                        "section"),
                choice(
                        "sample",
                        Feather.CROSSHAIR,
                        "See a disputed shot",
                        "A sample match on a bad link",
                        actions::inspectSample),
                choice("recordings", Feather.FILM, "Recordings", "Your matches, or any game's trace", this::recordings),
                Widgets.spacer(),
                Widgets.row(
                        withId("settings", Widgets.button("Settings", Feather.SETTINGS, actions::openSettings, "flat")),
                        Widgets.spacer(),
                        withId("quit", Widgets.button("Quit", Feather.POWER, actions::quit, "flat"))));
        getChildren().add(styled(rail, "rail"));
        // Painting the skins would hold up a launch by a third, so the choices are drawn first.
        FrameTimer.afterFirstFrames(() -> {
            getChildren().add(Widgets.growing(new PlayerCard(settings)));
            FrameTimer.afterFirstFrames(actions::prepareToPlay);
        });
    }

    private static Node choice(String id, Ikon icon, String title, String detail, Runnable action) {
        Button button = Widgets.button("", action, "choice");
        button.setGraphic(Widgets.row(
                styled(new StackPane(Widgets.icon(icon)), "emblem"),
                new VBox(label(title, "heading"), label(detail, "muted"))));
        return Widgets.named(button, id, title + ". " + detail);
    }

    private void host() {
        overlay.show(NewLobbySheet.hosted(settings, actions));
    }

    private void join() {
        overlay.show(new JoinSheet(
                new JoinModel(settings, actions),
                server -> overlay.show(NewLobbySheet.on(server, settings.get(Setting.NAME), actions))));
    }

    private void recordings() {
        RecordingsModel model = new RecordingsModel(recordings, ForkJoinPool.commonPool(), Platform::runLater);
        overlay.show(new RecordingsSheet(model, actions, overlay));
    }
}
