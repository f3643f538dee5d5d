/** One lobby: who gets a seat, chat, countdown, timers, travel and the host's commands. It runs on one thread. */
@NullMarked
package dev.rewound.lobby;

import org.jspecify.annotations.NullMarked;
