package dev.rewound.link;

import java.util.Arrays;
import java.util.Optional;

/** The links that have names. */
public enum LinkProfile {
    NONE("none", Link.NONE),
    LAN("lan", SyntheticLink.of(1_000, 200, Jitter.EXPONENTIAL)),
    BROADBAND("broadband", SyntheticLink.of(30_000, 2_000, Jitter.EXPONENTIAL)),
    WIFI(
            "wifi",
            SyntheticLink.of(40_000, 8_000, Jitter.EXPONENTIAL)
                    .withStalls(120_000, 15_000_000)
                    .withFaults(new PacketFaults(1, 40_000, 0.2, 0.1))),
    MOBILE(
            "mobile",
            SyntheticLink.of(90_000, 20_000, Jitter.EXPONENTIAL)
                    .withStalls(400_000, 20_000_000)
                    .withFaults(new PacketFaults(2, 100_000, 1, 0.2))),
    HALF_SECOND("500ms", SyntheticLink.of(500_000, 10_000, Jitter.UNIFORM));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // Every Link is immutable.
    private final Link link;

    LinkProfile(String label, Link link) {
        this.label = label;
        this.link = link;
    }

    /** The profile of that name, whatever its case and spacing. */
    public static Optional<LinkProfile> named(String name) {
        String bare = name.replaceAll("(?U)\\s", "");
        return Arrays.stream(values())
                .filter(profile -> profile.label.equalsIgnoreCase(bare))
                .findFirst();
    }

    public Link link() {
        return link;
    }

    @Override
    public String toString() {
        return label;
    }
}
