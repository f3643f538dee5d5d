package dev.rewound.time;

import dev.rewound.v1.World;

/** A match's fixed rate of 30 ticks a second. Tick 0 falls when travel to the map is announced. */
public final class Ticks {
    public static final int PER_SECOND = 30;

    /** Travel is announced this long before everyone enters the map, so that clients can load it ahead. */
    public static final long LEAD_MICROS = 1_000_000;

    private Ticks() {}

    /** The server time of a world's tick 0. */
    public static long originMicros(World world) {
        return world.getStartMicros() - LEAD_MICROS;
    }

    /** When a tick falls due, since tick 0. */
    public static long dueMicros(long number) {
        return (number * 1_000_000 + PER_SECOND - 1) / PER_SECOND;
    }

    /** A tick's time since tick 0 in milliseconds, as pose histories and traces count it. */
    public static double millis(long number) {
        return number * (1000.0 / PER_SECOND);
    }

    /** The newest tick that is due by a time since tick 0. */
    public static long numberAt(long micros) {
        return numberAt(micros, PER_SECOND);
    }

    /** The same at another rate, such as that of a recording. */
    public static long numberAt(long micros, int perSecond) {
        return Math.floorDiv(micros * perSecond, 1_000_000);
    }
}
