package dev.rewound.snapshot;

import dev.rewound.rewind.Cadence;
import dev.rewound.v1.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One snapshot, unpacked. Snapshot 0 is taken when travel is announced, and a match's times count from it.
 *
 * @param players in order of seat
 */
public record Frame(long number, List<PlayerState> players) {
    public static final int PER_SECOND = 30;
    public static final double INTERVAL_MS = 1000.0 / PER_SECOND;

    /** Travel is announced, and snapshots begin, this long before everyone enters, so that clients can load ahead. */
    public static final long LEAD_MICROS = 1_000_000;

    /** The server time of a world's snapshot 0. */
    public static long originMicros(World world) {
        return world.getStartMicros() - LEAD_MICROS;
    }

    /** When a snapshot falls due, since snapshot 0. */
    public static long dueMicros(long number) {
        return (number * 1_000_000 + PER_SECOND - 1) / PER_SECOND;
    }

    /** The newest snapshot that is due by a time since snapshot 0. */
    public static long numberAt(long micros) {
        return Math.floorDiv(micros * PER_SECOND, 1_000_000);
    }

    public static Cadence cadence(double windowMs) {
        return new Cadence(0, INTERVAL_MS, windowMs);
    }

    public double timeMs() {
        return number * INTERVAL_MS;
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
