/** Writes a trace that has been read as JSON Lines again. */
@NullMarked
package dev.rewound.trace.export;

import org.jspecify.annotations.NullMarked;
