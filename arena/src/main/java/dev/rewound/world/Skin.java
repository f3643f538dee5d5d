package dev.rewound.world;

import dev.rewound.game.GameSkin;
import java.util.Arrays;
import java.util.Optional;

/** A player's look. All skins have the same hitboxes. */
public enum Skin implements GameSkin {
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
}
