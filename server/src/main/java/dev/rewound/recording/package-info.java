/**
 * Keeping a match: the bounded log that a lobby appends to, and the spectator feeds and files that follow it at their
 * own pace.
 */
@NullMarked
package dev.rewound.recording;

import org.jspecify.annotations.NullMarked;
