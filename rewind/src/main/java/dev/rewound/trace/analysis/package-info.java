/**
 * Why shots landed or missed, as data and plain sentences, for the inspector and the report alike: the study of one
 * shot, the tallies of a trace, and the search for the rewind that explains its disputes. Everything here is a pure
 * function of an immutable trace, so it runs on any thread.
 */
@NullMarked
package dev.rewound.trace.analysis;

import org.jspecify.annotations.NullMarked;
