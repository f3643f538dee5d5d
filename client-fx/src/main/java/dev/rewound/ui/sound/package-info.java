/** The game's sounds, which are synthesised, and playing them. */
@NullMarked
package dev.rewound.ui.sound;

import org.jspecify.annotations.NullMarked;
