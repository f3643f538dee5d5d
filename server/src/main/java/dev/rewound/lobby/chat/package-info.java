/** A lobby's chat: what members say, what the lobby announces, and the last lines, for newcomers. */
@NullMarked
package dev.rewound.lobby.chat;

import org.jspecify.annotations.NullMarked;
