/** Players without a window. A bot drives a session as the match screen does, and sees only what a player would. */
@NullMarked
package dev.rewound.bot;

import org.jspecify.annotations.NullMarked;
