package dev.rewound.recorder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a trace, while the game fills it in. The recorder takes a copy, so it may be changed and used again. */
public abstract sealed class TraceRecord<R extends TraceRecord<R>>
        permits HeaderRecord, ObstacleRecord, ActorRecord, PoseRecord, ShotRecord {
    private final String kind;
    private final Map<String, Object> fields = new LinkedHashMap<>();

    TraceRecord(String kind) {
        this.kind = kind;
    }

    /** Adds one of the game's own fields, which the inspector shows and searches. */
    public R field(String name, String value) {
        return set(name, value);
    }

    public R field(String name, double value) {
        return set(name, new LineEncoder.OwnNumber(value));
    }

    public R field(String name, boolean value) {
        return set(name, value);
    }

    /** The value must not change afterwards, since another thread writes it. Null leaves the field out. */
    @SuppressWarnings("unchecked")
    final R set(String name, @Nullable Object value) {
        if (value == null) {
            fields.remove(name);
        } else {
            fields.put(name, value);
        }
        return (R) this;
    }

    final R setList(String name, @Nullable Collection<?> values) {
        return set(name, values == null ? null : new ArrayList<>(values));
    }

    final QueuedRecord copy() {
        return new QueuedRecord(kind, new LinkedHashMap<>(fields));
    }

    /** The lines that this record takes, as they stand now. */
    List<QueuedRecord> lines() {
        return List.of(copy());
    }
}
