package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.util.function.Consumer;

/** Takes from each bundle the messages that are new, whichever path it came by and however often. */
final class Inbox {
    private byte[] previous = {};
    private long orderedCount;
    private long newestNumber = -1;

    /** How many ordered messages have been delivered. */
    long orderedCount() {
        return orderedCount;
    }

    void take(Bundle bundle, Consumer<ByteString> deliver) {
        Bundle.Ordered ordered = bundle.ordered();
        if (ordered != null) {
            if (ordered.first() > orderedCount) {
                // The missing messages will come again, or are on the stream. Nothing may overtake them.
                return;
            }
            while (orderedCount - ordered.first() < ordered.packed().size()) {
                previous = MessageDiff.unpack(ordered.packed().get((int) (orderedCount++ - ordered.first())), previous);
                deliver.accept(UnsafeByteOperations.unsafeWrap(previous));
            }
        }
        Bundle.Newest newest = bundle.newest();
        if (newest != null && newest.number() > newestNumber) {
            newestNumber = newest.number();
            deliver.accept(newest.message());
        }
    }
}
