package dev.rewound.game;

import java.util.Locale;

/** A look that a player can choose. An enum implements it with no further code. */
public interface GameSkin {
    String name();

    /** The name used in addresses, settings and on the wire. */
    default String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
