package dev.rewound.session;

/** Hears what happens to a {@link SyncedTimer}, on its session's thread. The timer already reads the new values. */
public interface TimerListener {
    /** A new run, or a run under way that this client sees for the first time. */
    default void started(SyncedTimer timer) {}

    default void stopped(SyncedTimer timer) {}

    /** Once a run: at its duration by this client's estimate of server time, or when someone completes it early. */
    default void completed(SyncedTimer timer) {}

    default void paused(SyncedTimer timer) {}

    default void resumed(SyncedTimer timer) {}

    /** After every change, and every 0.25 s while running. {@link SyncedTimer#lastElapsedMillis} is fresh. */
    default void updated(SyncedTimer timer) {}

    /** Every state from the server, changed or not, before the events that it causes. */
    default void stateReceived(SyncedTimer timer) {}
}
