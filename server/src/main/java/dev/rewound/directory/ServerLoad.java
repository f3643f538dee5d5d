package dev.rewound.directory;

import dev.rewound.v1.LobbySummary;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A live server and how busy it is: one for each lobby and one for each member. */
public record ServerLoad(String invite, int load) {
    static int of(Collection<LobbySummary> lobbies) {
        return lobbies.stream()
                .mapToInt(lobby -> 1 + lobby.getPlayers() + lobby.getSpectators())
                .sum();
    }

    /** With one more lobby and its host. */
    ServerLoad withNewLobby() {
        return new ServerLoad(invite, load + 2);
    }

    /** The invite of the least loaded of these, if it beats the asker. A tie is not worth a redirect. */
    static Optional<String> lessLoadedThan(int ownLoad, boolean draining, List<ServerLoad> servers) {
        return servers.stream()
                .filter(server -> draining || server.load < ownLoad)
                .min(Comparator.comparingInt(ServerLoad::load))
                .map(ServerLoad::invite);
    }
}
