package dev.rewound.trace;

import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import dev.rewound.trace.store.PackedBuffer;
import dev.rewound.trace.store.RecordTable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shots that a {@link ShotStore} held at one time. Each is unpacked, and its records merged, when it is asked for. Immutable. */
final class ShotList extends AbstractList<Shot> implements RandomAccess {
    private final PackedBuffer.Written buffer;
    private final RecordTable records;
    private final int[] firstRecords;
    private final int size;
    private final Span span;
    private final boolean anyReachedServer;

    ShotList(
            PackedBuffer.Written buffer,
            RecordTable records,
            int[] firstRecords,
            int size,
            Span span,
            boolean anyReachedServer) {
        this.buffer = buffer;
        this.records = records;
        this.firstRecords = firstRecords;
        this.size = size;
        this.span = span;
        this.anyReachedServer = anyReachedServer;
    }

    @Override
    public Shot get(int index) {
        int first = firstRecords[Objects.checkIndex(index, size)];
        if (records.next(first) < 0) {
            return read(first);
        }
        List<Shot> parts = new ArrayList<>(2);
        for (int record = first; record >= 0; record = records.next(record)) {
            parts.add(read(record));
        }
        return ShotMerge.merge(parts);
    }

    private Shot read(int record) {
        return PackedShots.read(buffer.from(records.place(record)));
    }

    @Override
    public int size() {
        return size;
    }

    /** The shots of a group. Only those with its hash are unpacked. */
    Stream<Shot> inGroup(String group) {
        return IntStream.range(0, size)
                .filter(shot -> hasGroupHash(shot, group.hashCode()))
                .mapToObj(this::get)
                .filter(shot -> group.equals(shot.group()));
    }

    private boolean hasGroupHash(int shot, int hash) {
        int record = firstRecords[shot];
        while (record >= 0 && records.groupHash(record) != hash) {
            record = records.next(record);
        }
        return record >= 0;
    }

    /** From the first shot to the last. Its length is negative if none has a time. */
    Span span() {
        return span;
    }

    boolean anyReachedServer() {
        return anyReachedServer;
    }

    long revisions() {
        return (long) records.size() - size;
    }
}
