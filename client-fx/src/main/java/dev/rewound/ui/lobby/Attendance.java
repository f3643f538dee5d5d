package dev.rewound.ui.lobby;

import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import java.util.List;

/**
 * Whom a lobby's next match is waiting for.
 *
 * @param present the connected players
 * @param people those of them who are not bots, and so must press Ready
 * @param ready the people who have
 */
public record Attendance(int present, int people, int ready) {
    public static Attendance of(LobbyState lobby) {
        List<Seat> present = players(lobby).stream().filter(Seat::getConnected).toList();
        List<Seat> people = present.stream().filter(seat -> !seat.getBot()).toList();
        long ready = people.stream().filter(Seat::getReady).count();
        return new Attendance(present.size(), people.size(), (int) ready);
    }

    /** Everyone who is no spectator, connected or not. */
    public static List<Seat> players(LobbyState lobby) {
        return lobby.getSeatsList().stream()
                .filter(seat -> !seat.getSpectator())
                .toList();
    }
}
