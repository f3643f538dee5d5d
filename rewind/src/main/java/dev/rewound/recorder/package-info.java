/**
 * Writes a trace from a running Java game, as the plug-ins under {@code engines/} do for other languages. A game fills
 * in records and hands them to a {@link dev.rewound.recorder.TraceRecorder}. Their fields are those of docs/traces.md.
 */
@NullMarked
package dev.rewound.recorder;

import org.jspecify.annotations.NullMarked;
