package dev.rewound.lab;

import java.util.Locale;

/**
 * One clock of the clock lab as it reads now.
 *
 * @param errorMillis what it shows minus what it should, by the best estimate of server time
 * @param bytesPerSecond what it costs this client in both directions, gRPC's framing included
 */
public record LabClock(
        LabStation station,
        String prefix,
        long remainingMicros,
        boolean paused,
        double errorMillis,
        double bytesPerSecond) {
    /** The prefix and the remaining seconds. */
    public String text() {
        return String.format(Locale.ROOT, "%s %.2f", prefix, remainingMicros / 1e6)
                .strip();
    }
}
