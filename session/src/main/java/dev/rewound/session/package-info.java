/**
 * One member's connection to a server, from login to leaving: the lobby as it is known here, timers, travel and the
 * current map. A session is a single-threaded state machine that the window and the bots drive alike.
 */
@NullMarked
package dev.rewound.session;

import org.jspecify.annotations.NullMarked;
