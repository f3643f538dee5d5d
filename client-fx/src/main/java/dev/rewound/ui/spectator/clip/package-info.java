/** Saving a replay or a stretch of a match as an animated GIF. */
@NullMarked
package dev.rewound.ui.spectator.clip;

import org.jspecify.annotations.NullMarked;
