package dev.rewound.recording.format;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.UnsafeByteOperations;
import dev.rewound.v1.TraceRecord;
import java.io.IOException;
import java.util.List;

/** Writes records as the log, the feed and the file hold them: each after its length. */
public final class Records {
    private Records() {}

    public static int size(TraceRecord record) {
        return CodedOutputStream.computeMessageSizeNoTag(record);
    }

    public static void write(TraceRecord record, byte[] target, int offset) {
        try {
            CodedOutputStream.newInstance(target, offset, size(record)).writeMessageNoTag(record);
        } catch (IOException e) {
            throw new IllegalStateException("A record outgrew its own size", e);
        }
    }

    public static ByteString bytes(List<TraceRecord> records) {
        byte[] bytes = new byte[records.stream().mapToInt(Records::size).sum()];
        int offset = 0;
        for (TraceRecord record : records) {
            write(record, bytes, offset);
            offset += size(record);
        }
        return UnsafeByteOperations.unsafeWrap(bytes);
    }
}
