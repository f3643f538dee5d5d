package dev.rewound.rewind;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Where in the past a server puts the targets. */
public enum Rule {
    /** The view that the shot names. A shot that names none is judged by {@link #PING_DELAY}. */
    EXACT,
    /** Arrival less ping and interpolation delay, rounded to a whole snapshot. */
    PING_DELAY,
    /** The client's shot time less half its ping, between transforms saved every 100 ms. */
    HALF_PING,
    /** Arrival. */
    NONE;

    /** How often {@link #HALF_PING} saves the transforms. */
    public static final double SAVE_EVERY_MS = 100;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    public static Optional<Rule> named(String label) {
        return Arrays.stream(values())
                .filter(rule -> rule.label().equalsIgnoreCase(label))
                .findFirst();
    }

    public String label() {
        return label;
    }

    /** The guessing rules stay within the history; the caller refuses an exact view that does not. */
    public Moment moment(ShotTimes shot, Cadence cadence) {
        return switch (this) {
            case EXACT -> shot.view() != null ? shot.view() : PING_DELAY.moment(shot, cadence);
            case PING_DELAY ->
                Moment.at(withinHistory(
                        cadence.rounded(shot.receivedMs() - shot.pingMs() - shot.interpolationMs()), shot, cadence));
            case HALF_PING -> halfPing(shot, cadence);
            case NONE -> Moment.at(shot.newestMs());
        };
    }

    private static Moment halfPing(ShotTimes shot, Cadence cadence) {
        double timeMs = withinHistory(shot.likelyFiredMs() - shot.pingMs() / 2, shot, cadence);
        double savedMs = cadence.originMs() + Math.floor((timeMs - cadence.originMs()) / SAVE_EVERY_MS) * SAVE_EVERY_MS;
        return new Moment(savedMs, timeMs, Math.min(savedMs + SAVE_EVERY_MS, shot.newestMs()));
    }

    private static double withinHistory(double timeMs, ShotTimes shot, Cadence cadence) {
        return Math.min(shot.newestMs(), Math.max(timeMs, shot.receivedMs() - cadence.maxRewindMs()));
    }
}
