package dev.rewound.recording;

import dev.rewound.v1.MatchHeader;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Gives each match its log, and keeps whatever it wants of it. Any thread may call it, and it never blocks. */
public interface Recorder extends AutoCloseable {
    /**
     * Begins a match's trace.
     *
     * @param header the match's world, rule and window; the recorder adds the wall-clock label
     * @param onFailure told, on any thread and at most once, one sentence for the players if the match cannot be kept
     */
    TraceLog begin(MatchHeader header, Consumer<String> onFailure);

    /** Ends every recording, and returns once they are whole. */
    @Override
    default void close() {}

    /** Writes no files. Matches can still be watched, inspected and saved by their players. */
    static Recorder withoutFiles(LongSupplier epochMs) {
        return new MemoryRecorder(epochMs, TraceMemory.quarterOfHeap());
    }
}
