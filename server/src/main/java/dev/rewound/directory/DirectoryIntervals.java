package dev.rewound.directory;

/** The directory's times, all as multiples of the time between a server's heartbeats. */
record DirectoryIntervals(long beatMs, int timeoutMs) {
    static final DirectoryIntervals NORMAL = new DirectoryIntervals(1000, 1500);

    /** A server that has been silent for this long is taken for dead. */
    long leaseMs() {
        return 5 * beatMs;
    }

    /** How long a dead server's lobby waits to be adopted. */
    long keptMs() {
        return 120 * beatMs;
    }

    /** If nobody at all is heard for this long, the directory itself was away. Too short for any lease to lapse. */
    long silenceMs() {
        return 2 * beatMs;
    }

    /** Long enough for every live server to be heard from, even one whose last try had to time out. */
    long settlingMs() {
        return 4 * beatMs;
    }
}
