package dev.rewound.broadcast;

import dev.rewound.world.Weapon;

/**
 * How a replay plays: a run-up that slows until it stops at the shot, and then a still.
 *
 * @param runUpMs of the match
 * @param playMs on screen, for the run-up
 * @param stillMs on screen
 */
public record ReplayPace(double runUpMs, double playMs, double stillMs) {
    public static final ReplayPace FULL = new ReplayPace(1000, 3000, 2000);

    /** It takes as long as a respawn. */
    public static final ReplayPace BRIEF = new ReplayPace(450, 1000, Weapon.RESPAWN_MICROS / 1000.0 - 1000);

    private static final double SLOWING = 1.6;

    public double lengthMs() {
        return playMs + stillMs;
    }

    /** How long before the shot the picture is, after so long on screen. */
    public double beforeShotMs(double shownMs) {
        return runUpMs * Math.pow(Math.max(0, 1 - shownMs / playMs), SLOWING);
    }
}
