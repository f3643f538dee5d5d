package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ordered messages that one end repeats until the other acknowledges them. */
final class SendQueue {
    static final int ALL = Integer.MAX_VALUE;

    private final List<ByteString> packed = new ArrayList<>();
    private byte[] previous = {};
    private int bytes;

    /** The number of the first message in the queue. */
    private long first;

    private long acknowledged;
    private long streamed;

    void add(byte[] message) {
        ByteString diff = MessageDiff.pack(message, previous);
        previous = message;
        packed.add(diff);
        bytes += diff.size();
    }

    int bytes() {
        return bytes;
    }

    void acknowledge(long count) {
        acknowledged = Math.max(acknowledged, Math.min(count, end()));
        while (first < acknowledged) {
            dropFirst();
        }
    }

    /** The latest messages to repeat, valid until the queue next changes. Null if everything has been acknowledged. */
    Bundle.@Nullable Ordered unacknowledged(int most) {
        return acknowledged == end() ? null : from(Math.max(first, end() - most));
    }

    /** The messages that are neither acknowledged nor on the stream, which the caller now puts there. */
    Bundle.@Nullable Ordered takeForStream() {
        long number = Math.max(streamed, first);
        streamed = end();
        return number == end() ? null : from(number);
    }

    /** Stops repeating the oldest messages, which must be on the stream, until the rest fit in this many bytes. */
    void trimTo(int mostBytes) {
        while (bytes > mostBytes) {
            dropFirst();
        }
    }

    private Bundle.Ordered from(long number) {
        return new Bundle.Ordered(number, packed.subList((int) (number - first), packed.size()));
    }

    private void dropFirst() {
        bytes -= packed.remove(0).size();
        first++;
    }

    private long end() {
        return first + packed.size();
    }
}
