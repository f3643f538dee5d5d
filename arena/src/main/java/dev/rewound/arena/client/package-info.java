/** A player's side of the shooter: prediction of their own body, playback of the others, and their shots. */
@NullMarked
package dev.rewound.arena.client;

import org.jspecify.annotations.NullMarked;
