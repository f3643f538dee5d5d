package dev.rewound.snapshot;

import dev.rewound.rewind.Cadence;
import dev.rewound.time.Ticks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One snapshot, unpacked. Its number is that of the tick at which it was taken.
 *
 * @param players in order of seat
 */
public record Frame(long number, List<PlayerState> players) {

    public static final double INTERVAL_MS = Ticks.millis(1);

    public static Cadence cadence(double windowMs) {
        return new Cadence(0, INTERVAL_MS, windowMs);
    }

    public double timeMs() {
        return Ticks.millis(number);
    }

    int[] seats() {
        int[] seats = new int[players.size()];
        for (int i = 0; i < seats.length; i++) {
            seats[i] = players.get(i).seat();
        }
        return seats;
    }

    public @Nullable PlayerState player(int seat) {
        for (int i = 0; i < players.size(); i++) {
            if (players.get(i).seat() == seat) {
                return players.get(i);
            }
        }
        return null;
    }
}
