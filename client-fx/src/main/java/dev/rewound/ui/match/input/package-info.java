/** Turns the keys and the mouse into what the player does, and into the camera that they see it through. */
@NullMarked
package dev.rewound.ui.match.input;

import org.jspecify.annotations.NullMarked;
