package dev.rewound.lab;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;

/**
 * One lab clock's map options. {@code Prefix} and {@code Duration}, in seconds, set all four clocks; a name such as
 * {@code AnchorDuration} sets one. A bad value gives a {@link RefusedException}.
 */
public record LabOptions(String prefix, long durationMicros) {
    private static final int DEFAULT_SECONDS = 100;
    private static final int MAX_SECONDS = 86_400;
    private static final int PREFIX_LENGTH = 24;

    public static LabOptions of(TravelUrl url, LabStation station) {
        String prefix = url.option(station.key() + "Prefix")
                .or(() -> url.option("Prefix"))
                .map(Names::clean)
                .orElse("Time left");
        Limits.checkLength("A clock's prefix", prefix, PREFIX_LENGTH);
        int seconds = url.number(station.key() + "Duration", url.number("Duration", DEFAULT_SECONDS));
        if (seconds < 1 || seconds > MAX_SECONDS) {
            throw Refusals.badRequest("A clock's duration must be from 1 to " + MAX_SECONDS + " seconds.");
        }
        return new LabOptions(prefix, seconds * 1_000_000L);
    }
}
