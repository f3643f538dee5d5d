/**
 * Where the targets were, and what a shot hit. The usual method guesses the shooter's view from the ping, and jitter
 * makes the guess wrong. Here a shot names its {@link dev.rewound.rewind.Moment}, and client, server, report and
 * inspector place the targets with one function and call one judge. Times are milliseconds on the trace's clock.
 */
@NullMarked
package dev.rewound.rewind;

import org.jspecify.annotations.NullMarked;
