package dev.rewound.recorder;

import java.util.List;
import java.util.Map;

/** A record on its way from the game's thread to the file's. Neither changes it. */
record QueuedRecord(String kind, Map<String, Object> fields) {
    private static final int BYTES_PER_VALUE = 128;

    /** About how much memory it holds. */
    long bytes() {
        return values(fields) * BYTES_PER_VALUE;
    }

    private static long values(Object value) {
        if (value instanceof Map<?, ?> map) {
            long count = 0;
            for (Object field : map.values()) {
                count += values(field);
            }
            return count;
        }
        if (value instanceof String text) {
            return 1L + text.length() / BYTES_PER_VALUE;
        }
        return value instanceof List<?> list ? list.size() : 1;
    }
}
