package dev.rewound.world;

import java.util.List;

/** Where players enter a map. */
public final class Spawns {
    private static final int CANDIDATES = 96;

    /** The golden angle, which spreads any number of candidates evenly. */
    private static final int SPIRAL_STEP = 25_033;

    private Spawns() {}

    /** The free spot farthest from the living. {@code variation} turns the candidates, so spawns cannot be camped. */
    public static Body awayFrom(List<Body> living, GameMap map, int variation) {
        Body best = Body.standingAt(0, 0);
        double bestRoom = -1;
        for (int i = 0; i < CANDIDATES; i++) {
            double reachMm = map.halfSizeMm() * (0.3 + 0.4 * i / CANDIDATES);
            double angle = ((i + variation) * SPIRAL_STEP & (Aim.TURN - 1)) * Aim.RADIANS_PER_UNIT;
            int x = (int) (StrictMath.sin(angle) * reachMm);
            int z = (int) (StrictMath.cos(angle) * reachMm);
            double room = Double.MAX_VALUE;
            for (Body other : living) {
                room = Math.min(room, squared(other.x() - x) + squared(other.z() - z));
            }
            if (room > bestRoom && Movement.free(x, 0, z, map)) {
                best = Body.standingAt(x, z);
                bestRoom = room;
            }
        }
        return best;
    }

    private static double squared(double mm) {
        return mm * mm;
    }
}
