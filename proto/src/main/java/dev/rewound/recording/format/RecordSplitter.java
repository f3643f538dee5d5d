package dev.rewound.recording.format;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.v1.TraceRecord;
import java.util.function.Consumer;

/** Cuts bytes, however they are divided, back into records. For one thread. */
public final class RecordSplitter {
    /** A length takes at most three bytes, so a record is under 2 MiB. */
    private static final int LENGTH_BYTES = 3;

    static final int LONGEST_RECORD = 1 << (7 * LENGTH_BYTES);

    private final Consumer<TraceRecord> sink;
    private ByteString rest = ByteString.EMPTY;
    private int awaited;

    public RecordSplitter(Consumer<TraceRecord> sink) {
        this.sink = sink;
    }

    /** Hands on every record that is now whole. */
    public void accept(ByteString more) {
        rest = rest.concat(more);
        if (rest.size() < awaited) {
            return;
        }
        byte[] bytes = rest.toByteArray();
        int start = 0;
        for (int end = take(bytes, start); end > start; end = take(bytes, start)) {
            start = end;
        }
        rest = ByteString.copyFrom(bytes, start, bytes.length - start);
    }

    /** Where the record at {@code start} ends, or {@code start} if it is not all there. */
    private int take(byte[] bytes, int start) {
        awaited = 0;
        int length = 0;
        for (int i = 0; start + i < bytes.length; i++) {
            if (i == LENGTH_BYTES) {
                throw new DamagedTraceException("a record is too long");
            }
            length |= (bytes[start + i] & 0x7f) << (7 * i);
            if (bytes[start + i] >= 0) {
                int body = start + i + 1;
                if (body + length > bytes.length) {
                    awaited = body + length - start;
                    return start;
                }
                sink.accept(parse(bytes, body, length));
                return body + length;
            }
        }
        return start;
    }

    private static TraceRecord parse(byte[] bytes, int offset, int length) {
        try {
            return TraceRecord.parser().parseFrom(bytes, offset, length);
        } catch (InvalidProtocolBufferException e) {
            throw new DamagedTraceException("a record cannot be read");
        }
    }
}
