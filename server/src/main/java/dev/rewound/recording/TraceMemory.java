package dev.rewound.recording;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The heap that all of a server's logs may take, in equal shares: a lone lobby can be watched from its start for
 * hours, and a crowded server still fits. Any thread may use it.
 */
final class TraceMemory {
    private static final long MOST_FOR_ONE_LOG = 64L << 20;

    private final long totalBytes;
    private final Set<TraceLog> logs = ConcurrentHashMap.newKeySet();

    TraceMemory(long totalBytes) {
        this.totalBytes = totalBytes;
    }

    static TraceMemory quarterOfHeap() {
        return new TraceMemory(Runtime.getRuntime().maxMemory() / 4);
    }

    void admit(TraceLog log) {
        logs.add(log);
        // A finished log appends nothing, so would never notice that its share has shrunk.
        logs.forEach(TraceLog::trim);
    }

    void release(TraceLog log) {
        logs.remove(log);
    }

    long shareBytes() {
        return Math.min(MOST_FOR_ONE_LOG, totalBytes / Math.max(1, logs.size()));
    }
}
