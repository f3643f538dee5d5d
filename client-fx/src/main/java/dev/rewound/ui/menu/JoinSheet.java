package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.button;
import static dev.rewound.ui.theme.Widgets.growing;
import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.row;
import static dev.rewound.ui.theme.Widgets.shownWhen;
import static dev.rewound.ui.theme.Widgets.styled;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.address.Address;
import dev.rewound.text.UserText;
import dev.rewound.ui.lobby.RuleText;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbySummary;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Joining: by address or invite, from the recent servers, or from a server's live list of lobbies. */
final class JoinSheet extends Sheet {
    JoinSheet(JoinModel model, Consumer<Address> createOn) {
        super("Join a lobby");
        getStyleClass().add("wide");
        TextField address = growing(Widgets.input("address", new TextField(), model.address));
        address.setPromptText("Paste an invite, or type host[:port][/CODE]");
        address.setAccessibleText("Address or invite");

        ListView<LobbySummary> lobbies = Widgets.named(new ListView<>(model.lobbies), "lobbies", "Public lobbies");
        Widgets.openRows(lobbies, () -> new CardCell<>(JoinSheet::card), model::join);
        lobbies.placeholderProperty().bind(model.browsing.map(JoinSheet::placeholder));

        Button quickJoin = withId("quick-join", button("Quick join", Feather.ZAP, model::quickJoin));
        Button create = withId(
                "create",
                button("New lobby", Feather.PLUS, () -> model.newLobby().ifPresent(createOn)));
        HBox onServer = row(create, quickJoin);
        onServer.disableProperty().bind(model.browsing.map(state -> !(state instanceof JoinModel.Listing)));

        add(
                row(
                        address,
                        withId("browse", button("Browse", Feather.LIST, model::browse)),
                        confirmButton("Join", model::join)),
                shownWhen(model.problem.isNotEmpty(), Widgets.wrapped(label(model.problem, "danger", "problem"))));
        if (!model.recent.isEmpty()) {
            add(recent(model));
        }
        add(growing(styled(lobbies, "plain-list", "cards")));
        addActions(Widgets.check("spectate", "Join as a spectator", model.spectate), Widgets.spacer(), onServer);
        address.selectAll();
        focusFirst(address);
        whenClosed(model::stop);
    }

    private static Node recent(JoinModel model) {
        FlowPane servers = styled(new FlowPane(label("RECENT", "caption")), "recent");
        for (Address server : model.recent) {
            servers.getChildren()
                    .add(button(server.hostAndPort(), Feather.SERVER, () -> model.browse(server), "small"));
        }
        return servers;
    }

    private static Node placeholder(JoinModel.Browsing state) {
        if (state instanceof JoinModel.Asking asking) {
            return Placeholder.loading("Asking " + asking.server().hostAndPort(), "");
        }
        if (state instanceof JoinModel.Failed failed) {
            return Placeholder.error("No list of lobbies", failed.reason());
        }
        return state instanceof JoinModel.Listing
                ? Placeholder.empty(Feather.MOON, "No public lobby yet", "Make one, or let Quick join open one.")
                : Placeholder.empty(
                        Feather.SERVER,
                        "Browse a server",
                        "Type its address and press Browse to see its lobbies live.");
    }

    private static CardCell.Card card(LobbySummary lobby) {
        LobbySettings settings = lobby.getSettings();
        HBox marks = row();
        if (settings.getHasPassword()) {
            marks.getChildren().add(label("password", "chip", "warning"));
        }
        if (settings.getLocked()) {
            marks.getChildren().add(label("locked", "chip", "danger"));
        }
        String phase = switch (lobby.getPhase()) {
            case COUNTDOWN -> "starting";
            case PLAYING, RESULTS -> "playing";
            default -> "waiting";
        };
        marks.getChildren()
                .addAll(
                        label(phase, "chip", "accent"),
                        label(lobby.getPlayers() + " / " + settings.getSize(), "chip"),
                        Widgets.icon(Feather.CHEVRON_RIGHT));
        return new CardCell.Card(
                settings.getTitle(),
                String.join(
                        "  ·  ",
                        lobby.getCode(),
                        settings.getMap(),
                        RuleText.of(settings.getRule()),
                        "host " + UserText.isolated(lobby.getHostName())),
                marks);
    }
}
