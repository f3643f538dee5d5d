package dev.rewound.lab;

import com.google.protobuf.MessageLite;
import java.util.ArrayDeque;
import java.util.Deque;

/** The bytes a second that some messages took on the wire over the last four seconds. Owned by the session's thread. */
final class ByteRate {
    private record Counted(long localMicros, int bytes) {}

    private static final long WINDOW_MICROS = 4_000_000;
    private static final int GRPC_FRAMING_BYTES = 14;

    private final Deque<Counted> recent = new ArrayDeque<>();
    private final long startLocalMicros;

    ByteRate(long startLocalMicros) {
        this.startLocalMicros = startLocalMicros;
    }

    void count(MessageLite message, long localMicros) {
        recent.add(new Counted(localMicros, message.getSerializedSize() + GRPC_FRAMING_BYTES));
        forget(localMicros);
    }

    double perSecond(long localMicros) {
        forget(localMicros);
        double seconds = Math.max(1, Math.min(WINDOW_MICROS, localMicros - startLocalMicros) / 1e6);
        return recent.stream().mapToInt(Counted::bytes).sum() / seconds;
    }

    private void forget(long localMicros) {
        while (!recent.isEmpty() && recent.element().localMicros() <= localMicros - WINDOW_MICROS) {
            recent.remove();
        }
    }
}
