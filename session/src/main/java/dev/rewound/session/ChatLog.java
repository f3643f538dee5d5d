package dev.rewound.session;

import com.google.common.collect.EvictingQueue;
import dev.rewound.v1.ChatLine;
import java.util.List;
import java.util.Queue;

/** The chat as one member has seen it, without the repeats that a new Welcome brings. On the session's thread. */
final class ChatLog {
    private static final int KEPT_LINES = 200;

    private final Queue<ChatLine> lines = EvictingQueue.create(KEPT_LINES);

    List<ChatLine> lines() {
        return List.copyOf(lines);
    }

    /** False for a line that is already here. A delay sends lines out of their order, so the numbers alone cannot tell. */
    boolean addFromHistory(ChatLine line) {
        boolean missed = !lines.contains(line);
        if (missed) {
            add(line);
        }
        return missed;
    }

    void add(ChatLine line) {
        lines.add(line);
    }
}
