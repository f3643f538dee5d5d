package dev.rewound.ui.menu;

import dev.rewound.address.Address;
import dev.rewound.settings.RecentServers;
import dev.rewound.settings.Settings;
import dev.rewound.v1.LobbySummary;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** An address being typed, and two live lists of lobbies: the local network's and one server's. It belongs to the JavaFX thread. */
final class JoinModel {
    /** What the lobby browser is doing. */
    sealed interface Browsing {}

    record Idle() implements Browsing {}

    record Asking(Address server) implements Browsing {}

    record Listing(Address server) implements Browsing {}

    record Failed(String reason) implements Browsing {}

    /** Which list is shown. */
    enum Source {
        LOCAL_NETWORK,
        SERVER
    }

    final ObjectProperty<Source> source = new SimpleObjectProperty<>(Source.LOCAL_NETWORK);
    final NearbyModel nearby;
    final StringProperty address = new SimpleStringProperty("");
    final StringProperty problem = new SimpleStringProperty("");
    final BooleanProperty spectate = new SimpleBooleanProperty();
    final ObjectProperty<Browsing> browsing = new SimpleObjectProperty<>(new Idle());
    final ObservableList<LobbySummary> lobbies = FXCollections.observableArrayList();
    final List<Address> recent;

    private final MenuActions actions;
    private @Nullable Runnable stopBrowsing;

    JoinModel(Settings settings, MenuActions actions) {
        this.actions = actions;
        nearby = new NearbyModel(actions);
        recent = RecentServers.in(settings);
        address.set(actions.lastTried());
        address.addListener(edited -> problem.set(""));
    }

    void join() {
        typed().ifPresent(this::join);
    }

    void join(LobbySummary lobby) {
        listed().ifPresent(server -> join(server.withCode(lobby.getCode())));
    }

    /** Joins a lobby on the local network, or lists a server there. */
    void open(NearbyModel.Entry entry) {
        if (entry instanceof NearbyModel.FoundLobby found) {
            join(found.server().withCode(found.lobby().getCode()));
        } else if (entry instanceof NearbyModel.DedicatedServer server && !server.tls()) {
            // Only joining asks whether to go without TLS, so its list could not be shown.
            join(server.server());
        } else {
            browse(entry.server());
        }
    }

    /** With no code, the server picks an open lobby or makes one. */
    void quickJoin() {
        listed().ifPresent(this::join);
    }

    /** Where a new lobby would be made, and whether to watch it. */
    Optional<Address> newLobby() {
        return listed().map(this::inChosenRole);
    }

    private Optional<Address> listed() {
        return browsing.get() instanceof Listing listing ? Optional.of(listing.server()) : Optional.empty();
    }

    void browse() {
        typed().ifPresent(typed -> follow(typed.withCode("")));
    }

    void browse(Address server) {
        address.set(server.hostAndPort());
        follow(server);
    }

    void stop() {
        nearby.stop();
        stopBrowsing();
    }

    private void stopBrowsing() {
        if (stopBrowsing != null) {
            stopBrowsing.run();
            stopBrowsing = null;
        }
    }

    private void follow(Address server) {
        stopBrowsing();
        source.set(Source.SERVER);
        lobbies.clear();
        browsing.set(new Asking(server));
        stopBrowsing = actions.browse(
                server,
                list -> {
                    browsing.set(new Listing(server));
                    lobbies.setAll(list.getLobbiesList());
                },
                reason -> {
                    lobbies.clear();
                    browsing.set(new Failed(reason));
                });
    }

    private void join(Address lobby) {
        actions.join(inChosenRole(lobby));
    }

    private Address inChosenRole(Address lobby) {
        return spectate.get() ? lobby.withOption(Address.SPECTATE, "") : lobby;
    }

    private Optional<Address> typed() {
        try {
            return Optional.of(Address.parse(address.get()));
        } catch (IllegalArgumentException e) {
            problem.set(e.getMessage());
            return Optional.empty();
        }
    }
}
