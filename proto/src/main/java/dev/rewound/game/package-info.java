/**
 * The contract between a lobby and a game. A game implements {@link Game} and {@link GameMatch} for the server, and
 * {@link GameClient} for a player's session. The lobby implements the rest.
 */
@NullMarked
package dev.rewound.game;

import org.jspecify.annotations.NullMarked;
