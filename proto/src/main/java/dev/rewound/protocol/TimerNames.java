package dev.rewound.protocol;

import java.util.Set;

/** The timers that belong to the lobby itself. */
public final class TimerNames {
    public static final String COUNTDOWN = "countdown";
    public static final String MATCH = "match";
    public static final String RESULTS = "results";

    /** Runs while the server is shutting down, and answers to nobody. */
    public static final String SHUTDOWN = "shutdown";

    private static final Set<String> RESERVED = Set.of(COUNTDOWN, MATCH, RESULTS, SHUTDOWN);

    private TimerNames() {}

    public static boolean reserved(String name) {
        return RESERVED.contains(name);
    }
}
