package dev.rewound.protocol;

import dev.rewound.v1.Kill;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import java.util.Comparator;

/** What a kill does to a seat's score. The lobby, recordings and the inspector all count with this. */
public final class Scores {
    /** Most kills first, and then fewest deaths. */
    public static final Comparator<Seat> BEST_FIRST =
            Comparator.comparingInt(Seat::getKills).reversed().thenComparingInt(Seat::getDeaths);

    private Scores() {}

    /** The lobby with the kill counted, for its seats and for the killer's team. */
    public static LobbyState after(LobbyState lobby, Kill kill) {
        return counted(lobby, kill, 1);
    }

    /** The lobby as it was before the kill was counted. */
    public static LobbyState before(LobbyState lobby, Kill kill) {
        return counted(lobby, kill, -1);
    }

    /** The seat with the kill counted. A seat that had no part in it is unchanged. */
    public static Seat after(Seat seat, Kill kill) {
        return counted(seat, kill, 1);
    }

    private static LobbyState counted(LobbyState lobby, Kill kill, int times) {
        LobbyState.Builder next = lobby.toBuilder();
        for (int i = 0; i < lobby.getSeatsCount(); i++) {
            next.setSeats(i, counted(lobby.getSeats(i), kill, times));
        }
        int team = kill.getTeam() - 1;
        if (!kill.getFriendly() && team >= 0 && team < lobby.getTeamKillsCount()) {
            next.setTeamKills(team, lobby.getTeamKills(team) + times);
        }
        return next.build();
    }

    private static Seat counted(Seat seat, Kill kill, int times) {
        boolean killed = seat.getId() == kill.getKiller() && !kill.getFriendly();
        boolean died = seat.getId() == kill.getVictim();
        if (!killed && !died) {
            return seat;
        }
        return seat.toBuilder()
                .setKills(seat.getKills() + (killed ? times : 0))
                .setDeaths(seat.getDeaths() + (died ? times : 0))
                .build();
    }
}
