/**
 * What a broadcast makes of a Rewound match's trace: the scores at any time, whom to follow, the best moments, and the
 * replay of a shot with its explanation. It needs no window, reads no clock, and knows only what is in the trace.
 */
@NullMarked
package dev.rewound.broadcast;

import org.jspecify.annotations.NullMarked;
