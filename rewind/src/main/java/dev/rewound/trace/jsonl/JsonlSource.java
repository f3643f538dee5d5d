package dev.rewound.trace.jsonl;

import com.google.common.primitives.Bytes;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One file or stream of a {@link JsonlTrace}, cut into blocks of whole lines. On the thread that reads it. */
public final class JsonlSource {
    private static final int MOST_LINE_BYTES = 1 << 20;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final JsonlTrace trace;
    private final byte[] buffer = new byte[MOST_LINE_BYTES + "\r\n".length()];
    private int size;
    private SourceLine place;
    private boolean hasRecords;
    private boolean hasHeader;
    private boolean brokeOff;

    JsonlSource(String name, JsonlTrace trace) {
        this.trace = trace;
        this.place = new SourceLine(name, 1);
    }

    /** Reads to the stream's end. If that grows, call again: a half-written last line is kept until it is whole. */
    public void read(InputStream in) throws IOException {
        while (fill(in)) {
            int end = size;
            while (end > 0 && buffer[end - 1] != '\n') {
                end--;
            }
            consume(end);
            if (size == buffer.length) {
                refuseOtherText();
                throw place.fault("the line is longer than the limit of 1 MiB; a trace has one object a line");
            }
        }
        consume(size);
    }

    /** Returns whether the buffer is full. */
    private boolean fill(InputStream in) throws IOException {
        try {
            while (size < buffer.length) {
                int count = in.read(buffer, size, buffer.length - size);
                if (count < 0) {
                    return false;
                }
                size += count;
            }
            return true;
        } catch (EOFException compressedStreamWasCut) {
            brokeOff = true;
            return false;
        }
    }

    private void consume(int end) throws IOException {
        int marked = BYTE_ORDER_MARK.length;
        int start = 0;
        while (start < Math.min(end, marked) && buffer[start] == BYTE_ORDER_MARK[start]) {
            start++;
        }
        if (start == end && end < marked) {
            return;
        }
        start = start == marked ? marked : 0;
        refuseOtherText();
        // A CR waits for its LF, which would else count as a line of its own. A crash can leave NULs after the last
        // line.
        while (end > start && (buffer[end - 1] == '\r' || buffer[end - 1] == 0)) {
            end--;
        }
        LineBlock.Rest rest = new LineBlock(buffer, start, end, place).read(this::accept);
        place = rest.place();
        size -= rest.offset();
        System.arraycopy(buffer, rest.offset(), buffer, 0, size);
    }

    private void refuseOtherText() throws TraceFormatException {
        if (!hasRecords && Bytes.contains(Arrays.copyOf(buffer, Math.min(size, 8)), (byte) 0)) {
            throw new TraceFormatException(
                    place.source() + " is not UTF-8 text; if it is a trace in UTF-16, save it as UTF-8.");
        }
    }

    private void accept(@Nullable Entry entry, SourceLine at) throws TraceFormatException {
        hasRecords = true;
        hasHeader |= entry instanceof Entry.OfHeader;
        if (entry != null) {
            trace.add(entry, at);
        }
    }

    boolean beganWithoutHeader() {
        return hasRecords && !hasHeader;
    }

    Optional<String> missingHeader() {
        String cause = hasRecords || size > 0 ? " has no header" : " is empty";
        return hasHeader
                ? Optional.empty()
                : Optional.of(place.source() + cause + ": a trace starts with the line {\"header\":{\"version\":1}}.");
    }

    Optional<String> cutLine() {
        return brokeOff || (size > 0 && buffer[0] != '\r')
                ? Optional.of(place.says("the last line is cut off; the lines before it are used"))
                : Optional.empty();
    }
}
