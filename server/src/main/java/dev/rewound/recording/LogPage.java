package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.recording.format.Records;
import dev.rewound.recording.format.Standings;
import dev.rewound.v1.TraceRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The records from one keyframe up to the next: what a log drops as a whole. Guarded by its log. */
final class LogPage {
    private static final int OVERHEAD_BYTES = 128;

    private final long firstSnapshot;
    private final List<TraceRecord> standings = new ArrayList<>(0);
    private byte[] bytes;
    private int size;

    /** For each snapshot from the first on, the offset just past it. */
    private int[] snapshotEnds = new int[32];

    private int snapshots;

    LogPage(long firstSnapshot, int expectedBytes) {
        this.firstSnapshot = firstSnapshot;
        bytes = new byte[expectedBytes];
    }

    void append(TraceRecord record) {
        int end = size + Records.size(record);
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, end * 2);
        }
        Records.write(record, bytes, size);
        size = end;
        if (Standings.follows(record)) {
            standings.add(record);
        }
    }

    void appendSnapshot(long number, TraceRecord record) {
        int before = snapshots == 0 ? 0 : snapshotEnds[snapshots - 1];
        append(record);
        int index = Math.toIntExact(number - firstSnapshot);
        if (index >= snapshotEnds.length) {
            snapshotEnds = Arrays.copyOf(snapshotEnds, index + 1);
        }
        Arrays.fill(snapshotEnds, snapshots, index, before);
        snapshotEnds[index] = size;
        snapshots = index + 1;
    }

    /** Gives back the room that was kept for more records. */
    void seal() {
        bytes = Arrays.copyOf(bytes, size);
    }

    /** How much of the page had happened when this snapshot was taken. */
    int sizeAt(long snapshot) {
        if (snapshot < firstSnapshot) {
            return 0;
        }
        return snapshot - firstSnapshot < snapshots ? snapshotEnds[(int) (snapshot - firstSnapshot)] : size;
    }

    ByteString slice(int from, int to) {
        return ByteString.copyFrom(bytes, from, to - from);
    }

    void addTo(Standings total) {
        standings.forEach(total::apply);
    }

    long firstSnapshot() {
        return firstSnapshot;
    }

    int size() {
        return size;
    }

    long heapBytes() {
        return bytes.length + 4L * snapshotEnds.length + OVERHEAD_BYTES * (1L + standings.size());
    }
}
