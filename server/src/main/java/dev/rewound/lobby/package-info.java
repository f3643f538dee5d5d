/**
 * From a new stream to a seat, and all that happens around a match. The {@link dev.rewound.lobby.Hall} logs a visitor
 * in and finds their lobby; each lobby then runs on one thread, where a small class for each job changes its state by
 * publishing events.
 */
@NullMarked
package dev.rewound.lobby;

import org.jspecify.annotations.NullMarked;
