package dev.rewound.ui.menu;

import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySummary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * The lobbies on the local network. An announcement only says where to ask: the lobbies come live from each server, so
 * one that crashes leaves the list though its announcement lingers. It belongs to the JavaFX thread.
 */
final class NearbyModel {
    /** A row of the list. Its server has no fingerprint, so joining checks the certificate as for a typed address. */
    sealed interface Entry {
        Address server();
    }

    record FoundLobby(Address server, LobbySummary lobby) implements Entry {}

    record DedicatedServer(Address server, boolean tls) implements Entry {}

    /** It is announced and has never answered, as when its firewall is closed. */
    record SilentServer(Address server, String reason) implements Entry {}

    final ObservableList<Entry> entries = FXCollections.observableArrayList();

    private final Map<Announcement, Followed> servers = new LinkedHashMap<>();
    private final MenuActions actions;
    private final Runnable stopSearching;

    NearbyModel(MenuActions actions) {
        this.actions = actions;
        stopSearching = actions.search(this::follow);
    }

    void stop() {
        stopSearching.run();
        follow(Set.of());
    }

    private void follow(Set<Announcement> announced) {
        servers.forEach((server, followed) -> {
            if (!announced.contains(server)) {
                followed.stop.run();
            }
        });
        servers.keySet().retainAll(announced);
        announced.forEach(server -> servers.computeIfAbsent(server, Followed::new));
        refresh();
    }

    private void refresh() {
        List<Entry> now = servers.values().stream()
                .flatMap(server -> server.rows.stream())
                .toList();
        if (!now.equals(entries)) {
            entries.setAll(now);
        }
    }

    private final class Followed {
        final Runnable stop;
        List<Entry> rows = List.of();
        private final Announcement server;
        private boolean answered;

        Followed(Announcement server) {
            this.server = server;
            stop = actions.preview(server, this::listed, this::failed);
        }

        private void listed(LobbyList list) {
            answered = true;
            rows = new ArrayList<>();
            list.getLobbiesList().stream()
                    .filter(lobby -> LobbyCodes.wellFormed(lobby.getCode()))
                    .limit(Limits.LISTED_LOBBIES)
                    .forEach(lobby -> rows.add(new FoundLobby(server.address(), lobby)));
            if (server.dedicated()) {
                rows.add(new DedicatedServer(server.address(), server.tls()));
            }
            refresh();
        }

        private void failed(String reason) {
            rows = answered ? List.of() : List.of(new SilentServer(server.address(), reason));
            refresh();
        }
    }
}
