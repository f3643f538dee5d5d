/** The {@code serve} command and what an operator sees of it: options, event lines, logs and metrics. */
@NullMarked
package dev.rewound.serve;

import org.jspecify.annotations.NullMarked;
