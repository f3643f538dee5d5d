/**
 * The world as the wire carries it: quantised frames, their packed deltas, the view that a shot names, and the history
 * from which both ends rebuild that view with the same bits.
 */
@NullMarked
package dev.rewound.snapshot;

import org.jspecify.annotations.NullMarked;
