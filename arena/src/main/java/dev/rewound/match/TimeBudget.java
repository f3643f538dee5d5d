package dev.rewound.match;

import dev.rewound.world.Command;

/**
 * Lets a player's commands take no more time than has passed. Unused time is banked, so the burst after a stall is
 * simulated at once and leaves no lasting lag.
 */
final class TimeBudget {
    /** Five seconds of stall, and the commands that were on their way when it began. */
    private static final double BANK_STEPS = 5.5 * Command.PER_SECOND;

    private static final double OPENING_STEPS = 0.25 * Command.PER_SECOND;

    /** A client counts steps by its own clock, which may run fast by a part in a thousand. */
    private static final double STEPS_PER_MICRO = Command.PER_SECOND * 1.001e-6;

    private double steps = OPENING_STEPS;
    private long lastMicros;

    TimeBudget(long nowMicros) {
        lastMicros = nowMicros;
    }

    boolean spend(int commands, long nowMicros) {
        steps = Math.min(BANK_STEPS, steps + (nowMicros - lastMicros) * STEPS_PER_MICRO);
        lastMicros = nowMicros;
        if (steps < commands) {
            return false;
        }
        steps -= commands;
        return true;
    }
}
