/** Checks a trace itself, so that a mistake in how a game logs is not taken for a fault in how it plays. */
@NullMarked
package dev.rewound.trace.check;

import org.jspecify.annotations.NullMarked;
