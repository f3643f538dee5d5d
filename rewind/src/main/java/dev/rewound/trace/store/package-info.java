/** Packed storage for numbers, text and shapes, which keeps a trace in less memory than its file takes. */
@NullMarked
package dev.rewound.trace.store;

import org.jspecify.annotations.NullMarked;
