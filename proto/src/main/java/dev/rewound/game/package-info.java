/**
 * The contract between a lobby and a game. A game supplies a {@link Game} and a {@link GameMatch} for the server, and
 * a {@link GameClient} for a player's session. The lobby implements the rest.
 */
@NullMarked
package dev.rewound.game;

import org.jspecify.annotations.NullMarked;
