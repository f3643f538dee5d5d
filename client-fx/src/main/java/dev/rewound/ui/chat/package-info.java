/** The line of chat that the player is writing, which the lobby and the match share. */
@NullMarked
package dev.rewound.ui.chat;

import org.jspecify.annotations.NullMarked;
