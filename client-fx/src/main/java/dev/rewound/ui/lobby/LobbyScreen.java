package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.button;
import static dev.rewound.ui.theme.Widgets.growing;
import static dev.rewound.ui.theme.Widgets.iconButton;
import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.shownWhen;
import static dev.rewound.ui.theme.Widgets.styled;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.chat.ChatView;
import dev.rewound.ui.lobby.LobbyModel.ResultsPage;
import dev.rewound.ui.stage.LineUp;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Seat;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The lobby. During a match it is the menu behind Escape, with the same roster, chat and host controls. */
public final class LobbyScreen extends BorderPane {
    private static final int PORTRAIT_SIDE = 34;

    private final LobbyModel model;
    private final LobbyActions actions;
    private final Overlay overlay;
    private final Settings settings;
    private final ChatView chat;

    /** A field, because a binding hears its sources weakly. */
    private final ObservableValue<Boolean> ticking;

    public LobbyScreen(
            LobbyModel model,
            ChatDraft draft,
            LobbyActions actions,
            Overlay overlay,
            Settings settings,
            Runnable tickSound) {
        this.model = model;
        this.actions = actions;
        this.overlay = overlay;
        this.settings = settings;
        chat = new ChatView(model.chat(), draft, model.watch(facts -> facts.me().getTeam()));
        ObservableValue<Boolean> counting = model.watch(facts -> facts.countingDown() && !facts.held());
        ticking = Bindings.createBooleanBinding(
                () -> counting.getValue() && getScene() != null, counting, sceneProperty());
        setId("lobby");
        Theme.addStylesheet(this, LobbyScreen.class, "lobby.css");
        setTop(topBar());
        setCenter(new VBox(growing(stage(tickSound)), controls()));
        setRight(styled(
                new VBox(
                        Widgets.row(label(model.watch(LobbyFacts::headcount), "caption"), Widgets.spacer(), bans()),
                        growing(new RosterView(model, this::openMember)),
                        growing(chat)),
                "stack",
                "side"));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && model.facts().canReturnToMatch()) {
                actions.returnToMatch();
            }
        });
    }

    /** Gives the focus to the chat field. */
    public void continueTyping() {
        chat.continueTyping();
    }

    private Node topBar() {
        return Widgets.hbox(
                "top-bar",
                withId("leave", button("Leave", Feather.ARROW_LEFT, actions::leave, "flat")),
                label(model.watch(facts -> facts.settings().getTitle()), "heading"),
                withId("code", label(model.watch(facts -> facts.lobby().getCode()), "chip", "accent", "mono")),
                Widgets.spacer(),
                switchRole(),
                withId("invite", button("Invite", Feather.LINK, actions::invite)),
                withId("elsewhere", iconButton("Go to another lobby", Feather.COMPASS, actions::goElsewhere)),
                withId("settings", iconButton("Settings", Feather.SETTINGS, actions::openSettings)));
    }

    private Node switchRole() {
        Button button = withId("switch-role", button("", model::toggleWatching));
        button.textProperty().bind(model.watch(LobbyFacts::switchOffer));
        button.graphicProperty()
                .bind(model.watch(LobbyFacts::willWatch)
                        .map(watches -> Widgets.icon(watches ? Feather.TARGET : Feather.EYE)));
        return button;
    }

    private Node bans() {
        Button button = withId("bans", button("", () -> overlay.show(new BansSheet(model)), "small"));
        button.textProperty().bind(model.watch(facts -> facts.lobby().getBannedCount() + " banned"));
        return shownWhen(model.watch(facts -> facts.isHost() && facts.lobby().getBannedCount() > 0), button);
    }

    private Node stage(Runnable tickSound) {
        LineUp lineUp = new LineUp();
        model.watch(LobbyFacts::players).subscribe(lineUp::setMembers);
        CountdownDial dial = new CountdownDial(model::countdown, ticking, tickSound);
        model.watch(LobbyFacts::held).subscribe(held -> dial.draw());
        VBox words = Widgets.vbox(
                "words",
                withId("headline", label(model.watch(LobbyFacts::headline), "display")),
                withId("summary", label(model.watch(LobbyFacts::summary), "muted")));
        HBox banner = Widgets.hbox("banner", shownWhen(model.watch(LobbyFacts::countingDown), dial), words);
        BooleanBinding closed = model.resultsPage.isEqualTo(ResultsPage.CLOSED);
        closed.subscribe(roomy -> banner.pseudoClassStateChanged(PseudoClass.getPseudoClass("compact"), !roomy));
        return new VBox(
                banner,
                growing(new StackPane(
                        shownWhen(closed, lineUp), shownWhen(closed.not(), new ResultsPanel(model, overlay)))));
    }

    private Node controls() {
        SkinPicker skins = new SkinPicker(PORTRAIT_SIDE, skin -> {
            model.setSkin(skin);
            settings.set(Setting.SKIN, skin);
        });
        model.watch(facts -> LobbyFacts.skinOf(facts.me())).subscribe(skins::show);
        Button ready = withId("ready", button("", model::toggleReady));
        model.watch(facts -> facts.me().getReady()).subscribe(isReady -> {
            ready.setText(isReady ? "Cancel ready" : "Ready");
            ready.setGraphic(Widgets.icon(isReady ? Feather.X : Feather.CHECK));
            ready.getStyleClass().remove("accent");
            if (!isReady) {
                ready.getStyleClass().add("accent");
            }
        });
        Button resume = withId("resume", button("", Feather.PLAY, actions::returnToMatch, "accent"));
        resume.textProperty().bind(model.watch(LobbyFacts::returnOffer));
        Button lastMatch = withId("last-match", button("Last match", Feather.CROSSHAIR, actions::inspectLastMatch));
        lastMatch.setAccessibleText("Inspect or save the last match");
        Button results = withId(
                "results",
                iconButton("Results and tally", Feather.AWARD, () -> model.resultsPage.set(ResultsPage.MATCH)));
        return styled(
                new VBox(
                        new TeamBar(model),
                        Widgets.row(
                                shownWhen(model.watch(facts -> !facts.me().getSpectator()), skins),
                                Widgets.spacer(),
                                shownWhen(model.watch(LobbyFacts::hasResults), results),
                                shownWhen(model.watch(LobbyFacts::hasLastMatch), lastMatch),
                                shownWhen(model.watch(LobbyFacts::asksReady), ready),
                                shownWhen(model.watch(LobbyFacts::canReturnToMatch), resume)),
                        new HostBar(model, actions, overlay)),
                "stack",
                "controls");
    }

    private void openMember(Seat seat) {
        if (!model.facts().isMe(seat)) {
            overlay.show(new MemberSheet(model, seat, !actions.runsServer(), overlay));
        }
    }
}
