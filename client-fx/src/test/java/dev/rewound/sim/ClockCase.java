package dev.rewound.sim;

import dev.rewound.link.Link;
import java.util.function.LongFunction;

/**
 * One row of the clock table. Times are seconds since the first ping.
 *
 * @param linkAt the link at each microsecond since then
 * @param matchFrom when inputs and snapshots start to share the link with the pings
 * @param from the first reading of the error; one follows each second up to {@code to}
 * @param targetMillis the p99 error that the estimator is held to, or NaN
 */
record ClockCase(String name, LongFunction<Link> linkAt, int matchFrom, int from, int to, double targetMillis) {
    static final int NO_MATCH = Integer.MAX_VALUE;

    static ClockCase lobby(String name, Link link, int at, double targetMillis) {
        return new ClockCase(name + ", lobby, at " + at + " s", micros -> link, NO_MATCH, at, at, targetMillis);
    }

    /** A match of five minutes after a countdown of ten seconds. */
    static ClockCase match(String name, Link link, double targetMillis) {
        return new ClockCase(name + ", 5 min match", micros -> link, 10, 10, 310, targetMillis);
    }

    /** Here even the quick first pings queue behind the match's messages. */
    static ClockCase lateJoin(String name, Link link, double targetMillis) {
        return new ClockCase(name + ", joining a match, 10 s to 5 min", micros -> link, 0, 10, 300, targetMillis);
    }

    static ClockCase hour(String name, Link link, double targetMillis) {
        return new ClockCase(name + ", 1 h match", micros -> link, 10, 10, 3610, targetMillis);
    }

    /** The route changes a minute into a match. Read from then until the old route's pings have all expired. */
    static ClockCase routeChange(String name, Link before, Link after, double targetMillis) {
        return new ClockCase(name, micros -> micros < 70_000_000 ? before : after, 10, 70, 430, targetMillis);
    }
}
