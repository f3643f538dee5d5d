/**
 * A record of play, whatever its source, and the review of its shots. A {@link dev.rewound.trace.TraceBuilder} takes
 * records in any order and hands out immutable {@link dev.rewound.trace.Trace}s that share its packed storage, so a
 * trace can grow while it is shown. Times are milliseconds on the server's clock; lengths are in the trace's units.
 */
@NullMarked
package dev.rewound.trace;

import org.jspecify.annotations.NullMarked;
