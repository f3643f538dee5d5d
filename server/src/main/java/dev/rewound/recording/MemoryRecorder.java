package dev.rewound.recording;

import dev.rewound.v1.MatchHeader;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Labels each match and gives it a log, which is all that is kept of it. */
record MemoryRecorder(LongSupplier epochMs, TraceMemory memory) implements Recorder {
    @Override
    public TraceLog begin(MatchHeader header, Consumer<String> onFailure) {
        return TraceLog.begin(header.toBuilder().setEpochMs(epochMs.getAsLong()).build(), memory);
    }
}
