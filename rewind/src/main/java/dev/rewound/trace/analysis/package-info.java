/**
 * Why shots landed or missed, as data and plain sentences, for the inspector and the report alike: the study of one
 * shot, and the tallies of a trace. They read only an immutable trace, so they run on any thread.
 */
@NullMarked
package dev.rewound.trace.analysis;

import org.jspecify.annotations.NullMarked;
