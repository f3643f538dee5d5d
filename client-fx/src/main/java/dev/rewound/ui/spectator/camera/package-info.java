/** The broadcast's cameras: whom they follow, how they move from one to the next, and how they stay out of walls. */
@NullMarked
package dev.rewound.ui.spectator.camera;

import org.jspecify.annotations.NullMarked;
