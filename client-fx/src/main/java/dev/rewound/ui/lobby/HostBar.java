package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.button;
import static dev.rewound.ui.theme.Widgets.shownWhen;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.bot.BotLevel;
import dev.rewound.ui.rules.LobbySettingsSheet;
import dev.rewound.ui.rules.TravelSheet;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.HostCommand;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The host's controls. They appear the moment that the role arrives. */
final class HostBar extends HBox {
    HostBar(LobbyModel model, LobbyActions actions, Overlay overlay) {
        Button start = withId("start-now", button("Start now", Feather.PLAY, model::startNow));
        Button hold = withId("hold", button("", Feather.PAUSE, model::toggleHold));
        hold.textProperty().bind(model.watch(facts -> facts.held() ? "Resume" : "Hold"));
        Button addBot = withId("add-bot", button("Add bot", Feather.USER_PLUS, actions::addBot));
        addBot.disableProperty().bind(model.watch(facts -> !facts.hasRoom()));
        Button removeBot =
                withId("remove-bot", Widgets.iconButton("Remove a bot", Feather.USER_MINUS, model::removeBot));
        removeBot.disableProperty().bind(model.watch(facts -> facts.newestBot().isEmpty()));
        ComboBox<BotLevel> botLevel = Widgets.named(new ComboBox<>(), "bot-level", "How well your bots play");
        botLevel.getItems().setAll(BotLevel.values());
        botLevel.valueProperty().bindBidirectional(actions.botLevel());
        Consumer<HostCommand> host = model.session::command;
        Runnable openTravel = () -> overlay.show(new TravelSheet(model.facts().lobby(), host));
        Runnable openRules =
                () -> overlay.show(new LobbySettingsSheet(model.facts().settings(), host));
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        shownWhen(model.watch(LobbyFacts::beforeMatch), Widgets.row(start, hold)),
                        addBot,
                        removeBot,
                        shownWhen(model.watch(facts -> facts.newestBot().isPresent()), botLevel),
                        Widgets.spacer(),
                        withId("travel", button("Travel", Feather.MAP, openTravel)),
                        withId("lobby-settings", button("Rules", Feather.SLIDERS, openRules)));
        shownWhen(model.watch(LobbyFacts::isHost), this);
    }
}
