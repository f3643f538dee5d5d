package dev.rewound.protocol;

import dev.rewound.v1.Kill;
import dev.rewound.v1.Seat;

/** What a kill does to a seat's score. The lobby, recordings and the inspector all count with this. */
public final class Scores {
    private Scores() {}

    /** The seat with the kill counted. A seat that had no part in it is unchanged. */
    public static Seat after(Seat seat, Kill kill) {
        return counted(seat, kill, 1);
    }

    /** The seat as it was before the kill was counted. */
    public static Seat before(Seat seat, Kill kill) {
        return counted(seat, kill, -1);
    }

    private static Seat counted(Seat seat, Kill kill, int times) {
        boolean killed = seat.getId() == kill.getKiller();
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
