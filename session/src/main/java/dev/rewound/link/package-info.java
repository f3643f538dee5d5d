/**
 * A model of the network between a client and its server: delay, jitter, stalls, loss, reordering and duplication.
 * It comes from a named profile, typed values or measured delays, and serves the simulator, the bots and the window.
 */
@NullMarked
package dev.rewound.link;

import org.jspecify.annotations.NullMarked;
