/** Rewound's own shooter, as a game that a lobby can play: its name, maps, skins and map options. */
@NullMarked
package dev.rewound.arena;

import org.jspecify.annotations.NullMarked;
