/** A lobby's members: their seats, connections and bans, and the state that they all share. */
@NullMarked
package dev.rewound.lobby.member;

import org.jspecify.annotations.NullMarked;
