/** Spreads work over the cores for a caller that needs the results in order. */
@NullMarked
package dev.rewound.parallel;

import org.jspecify.annotations.NullMarked;
