package dev.rewound.world;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A player's look. All skins have the same hitboxes. */
public enum Skin {
    SCOUT,
    KNIGHT,
    ROBOT,
    WIZARD,
    NINJA,
    VIKING,
    ASTRONAUT,
    FOX;

    public static Optional<Skin> named(String label) {
        return Arrays.stream(values())
                .filter(skin -> skin.label().equalsIgnoreCase(label))
                .findFirst();
    }

    /** The name used in addresses, settings and on the wire. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
