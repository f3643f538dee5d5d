/** What a player and a spectator both see for a moment: tracers, sparks, and the latest lines of a feed. */
@NullMarked
package dev.rewound.ui.effects;

import org.jspecify.annotations.NullMarked;
