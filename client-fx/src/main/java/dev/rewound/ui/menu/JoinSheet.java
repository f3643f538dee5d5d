package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.button;
import static dev.rewound.ui.theme.Widgets.growing;
import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.row;
import static dev.rewound.ui.theme.Widgets.shownWhen;
import static dev.rewound.ui.theme.Widgets.styled;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.address.Address;
import dev.rewound.address.LocalAddresses;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbySummary;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Joining: by address or invite, or from the live list of the lobbies on the local network or on a server. */
final class JoinSheet extends Sheet {
    JoinSheet(JoinModel model, Consumer<Address> createOn) {
        super("Join a lobby", "wide");
        TextField address = growing(Widgets.input("address", new TextField(), model.address));
        address.setPromptText("Paste an invite, or type host[:port][/CODE]");
        address.setAccessibleText("Address or invite");

        ListView<LobbySummary> lobbies = Widgets.named(new ListView<>(model.lobbies), "lobbies", "Public lobbies");
        Widgets.openRows(lobbies, () -> new CardCell<>(LobbyCards::of), model::join);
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
                Widgets.problem(model.problem));
        if (!model.recent.isEmpty()) {
            add(recent(model));
        }
        ObservableValue<Boolean> onAServer = model.source.isEqualTo(JoinModel.Source.SERVER);
        add(
                Widgets.segmented(List.of(JoinModel.Source.values()), model.source, JoinSheet::sourceToggle),
                shownWhen(onAServer.map(shown -> !shown), growing(styled(nearby(model), "plain-list", "cards"))),
                shownWhen(onAServer, growing(styled(lobbies, "plain-list", "cards"))));
        addActions(
                Widgets.check("spectate", "Join as a spectator", model.spectate),
                Widgets.spacer(),
                shownWhen(onAServer, onServer));
        address.selectAll();
        focusFirst(address);
        whenClosed(model::stop);
    }

    private static ToggleButton sourceToggle(JoinModel.Source source) {
        return switch (source) {
            case LOCAL_NETWORK -> withId("on-network", new ToggleButton("On this network"));
            case SERVER -> withId("on-server", new ToggleButton("On a server"));
        };
    }

    private static Node nearby(JoinModel model) {
        ListView<NearbyModel.Entry> list =
                Widgets.named(new ListView<>(model.nearby.entries), "nearby", "Lobbies on this network");
        Widgets.openRows(list, () -> new CardCell<>(LobbyCards::of), model::open);
        list.setPlaceholder(Placeholder.empty(
                Feather.WIFI,
                "Looking for lobbies on this network",
                "Public lobbies appear here. A private one needs its invite." + LocalAddresses.permissionAdvice()));
        return list;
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
            return Placeholder.loading("Asking " + asking.server().hostAndPort());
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
}
