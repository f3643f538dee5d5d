package dev.rewound.recording.format;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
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

    /** The record that these bytes begin with, or an empty one if there is none. */
    public static TraceRecord first(ByteString bytes) {
        try {
            TraceRecord.Builder record = TraceRecord.newBuilder();
            record.mergeDelimitedFrom(bytes.newInput());
            return record.build();
        } catch (IOException e) {
            return TraceRecord.getDefaultInstance();
        }
    }

    /** These bytes, which begin with a record, without a last record that is incomplete. */
    public static ByteString whole(ByteString bytes) {
        CodedInputStream in = bytes.newCodedInput();
        int end = 0;
        try {
            while (!in.isAtEnd()) {
                in.skipRawBytes(in.readRawVarint32());
                end = in.getTotalBytesRead();
            }
        } catch (IOException incomplete) {
            // The whole records end before it.
        }
        return bytes.substring(0, end);
    }
}
