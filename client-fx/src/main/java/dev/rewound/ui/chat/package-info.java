/** The chat that a player reads in the lobby, and the line being written, which the lobby and the match share. */
@NullMarked
package dev.rewound.ui.chat;

import org.jspecify.annotations.NullMarked;
