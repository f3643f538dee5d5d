/** The match that a lobby is playing: starting it, putting players into it, and sending its trace to spectators. */
@NullMarked
package dev.rewound.lobby.match;

import org.jspecify.annotations.NullMarked;
