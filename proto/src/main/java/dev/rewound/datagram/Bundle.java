package dev.rewound.datagram;

import static com.google.protobuf.CodedOutputStream.computeBytesSizeNoTag;
import static com.google.protobuf.CodedOutputStream.computeUInt64SizeNoTag;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one datagram carries. The stream carries the same when datagrams cannot.
 *
 * @param hearing whether the sender has lately received a datagram
 * @param lossPercent of the datagrams on their way to the sender
 * @param challenge from the server, a number for the client to echo; from the client, its echo
 * @param acknowledged how many ordered messages the sender has received
 */
record Bundle(
        boolean hearing,
        int lossPercent,
        @Nullable Long challenge,
        long acknowledged,
        @Nullable Newest newest,
        @Nullable Ordered ordered) {
    /** A message that the one with the next number replaces. */
    record Newest(long number, ByteString message) {}

    /** Consecutive ordered messages, each packed by {@link MessageDiff}. They are numbered from 0. */
    record Ordered(long first, List<ByteString> packed) {}

    /** The most that a bundle adds to its messages. */
    static final int FRAMING_BYTES = 40;

    private static final int HEARING = 1;
    private static final int HAS_CHALLENGE = 2;
    private static final int HAS_NEWEST = 4;
    private static final int LOSS_SHIFT = 3;
    private static final int MOST_LOSS_PERCENT = 31;

    /** The bundle in these bytes, or null if they hold none. */
    static @Nullable Bundle parse(ByteString bytes) {
        try {
            CodedInputStream in = bytes.newCodedInput();
            int flags = Byte.toUnsignedInt(in.readRawByte());
            Long challenge = (flags & HAS_CHALLENGE) == 0 ? null : in.readFixed64();
            long acknowledged = Varints.readCounter(in);
            Newest newest = (flags & HAS_NEWEST) == 0 ? null : new Newest(Varints.readCounter(in), in.readBytes());
            Ordered ordered = in.isAtEnd() ? null : new Ordered(Varints.readCounter(in), new ArrayList<>());
            while (ordered != null && !in.isAtEnd()) {
                int start = in.getTotalBytesRead();
                MessageDiff.skip(in);
                ordered.packed().add(bytes.substring(start, in.getTotalBytesRead()));
            }
            return new Bundle((flags & HEARING) != 0, flags >> LOSS_SHIFT, challenge, acknowledged, newest, ordered);
        } catch (IOException malformed) {
            return null;
        }
    }

    ByteString toByteString() {
        return UnsafeByteOperations.unsafeWrap(toBytes(0, 0));
    }

    /** The bundle's bytes, with room before and after them. */
    byte[] toBytes(int before, int after) {
        int size = size();
        byte[] bytes = new byte[before + size + after];
        try {
            write(CodedOutputStream.newInstance(bytes, before, size));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return bytes;
    }

    private int size() {
        int size = 1 + (challenge == null ? 0 : Long.BYTES) + computeUInt64SizeNoTag(acknowledged);
        if (newest != null) {
            size += computeUInt64SizeNoTag(newest.number()) + computeBytesSizeNoTag(newest.message());
        }
        if (ordered != null) {
            size += computeUInt64SizeNoTag(ordered.first());
            for (ByteString message : ordered.packed()) {
                size += message.size();
            }
        }
        return size;
    }

    private void write(CodedOutputStream out) throws IOException {
        out.writeRawByte((hearing ? HEARING : 0)
                | (challenge == null ? 0 : HAS_CHALLENGE)
                | (newest == null ? 0 : HAS_NEWEST)
                | Math.min(lossPercent, MOST_LOSS_PERCENT) << LOSS_SHIFT);
        if (challenge != null) {
            out.writeFixed64NoTag(challenge);
        }
        out.writeUInt64NoTag(acknowledged);
        if (newest != null) {
            out.writeUInt64NoTag(newest.number());
            out.writeBytesNoTag(newest.message());
        }
        if (ordered != null) {
            out.writeUInt64NoTag(ordered.first());
            for (ByteString message : ordered.packed()) {
                out.writeRawBytes(message);
            }
        }
    }
}
