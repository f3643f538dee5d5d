package dev.rewound.rewind;

import org.jspecify.annotations.Nullable;

/**
 * What a server knows of a shot's timing as it judges it.
 *
 * @param newestMs the newest poses that the server held; the arrival time where that is not known
 * @param view what the shooter saw, if the shot says
 * @param firedMs the shooter's estimate of server time, if the shot says
 * @param interpolationMs how far behind the newest state the shooter drew
 */
public record ShotTimes(
        double receivedMs,
        double newestMs,
        @Nullable Moment view,
        @Nullable Double firedMs,
        double pingMs,
        double interpolationMs) {
    /** When it was fired: as the shot says, or else half a ping before its arrival. */
    public double likelyFiredMs() {
        return firedMs != null ? firedMs : receivedMs - pingMs / 2;
    }
}
