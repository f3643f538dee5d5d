/** The values that a trace holds, as a game logged them: actors, poses, shots and their scenes. All are immutable. */
@NullMarked
package dev.rewound.trace.record;

import org.jspecify.annotations.NullMarked;
