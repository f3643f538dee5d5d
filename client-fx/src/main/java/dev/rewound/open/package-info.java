/**
 * The one way from files to a trace, for the window and the report alike: a recording or JSON Lines, compressed or not,
 * one or several, from disk or standard input, whole or still growing. What a file is, is told by its first bytes.
 */
@NullMarked
package dev.rewound.open;

import org.jspecify.annotations.NullMarked;
