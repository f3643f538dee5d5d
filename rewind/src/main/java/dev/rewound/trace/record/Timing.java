package dev.rewound.trace.record;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.ShotTimes;
import org.jspecify.annotations.Nullable;

/** As much of a shot's {@link ShotTimes} as its records gave. */
public record Timing(
        @Nullable Double receivedMs,
        @Nullable Double newestMs,
        @Nullable Moment view,
        @Nullable Double firedMs,
        @Nullable Double pingMs,
        @Nullable Double interpolationMs) {
    public static Timing of(ShotTimes times) {
        return new Timing(
                times.receivedMs(),
                times.newestMs(),
                times.view(),
                times.firedMs(),
                times.pingMs(),
                times.interpolationMs());
    }

    /** The arrival, or else the time of firing, or else the view. */
    public @Nullable Double anyMs() {
        if (receivedMs != null) {
            return receivedMs;
        }
        return firedMs != null || view == null ? firedMs : Double.valueOf(view.timeMs());
    }
}
