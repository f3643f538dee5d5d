/**
 * A match's trace as bytes: the bounded log that the lobby appends to, the readers that follow it at their own pace
 * (spectators and the recording file), and the way back from those bytes to a trace that can be inspected.
 */
@NullMarked
package dev.rewound.recording;

import org.jspecify.annotations.NullMarked;
