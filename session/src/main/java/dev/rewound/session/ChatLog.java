package dev.rewound.session;

import com.google.common.collect.EvictingQueue;
import dev.rewound.v1.ChatLine;
import java.util.List;
import java.util.Queue;

/** The chat as one member has seen it, without the repeats that a new Welcome brings. On the session's thread. */
final class ChatLog {
    private static final int KEPT_LINES = 200;

    private final Queue<ChatLine> lines = EvictingQueue.create(KEPT_LINES);
    private long lastNumber;

    List<ChatLine> lines() {
        return List.copyOf(lines);
    }

    /** False for a line that is already here. */
    boolean addFromHistory(ChatLine line) {
        boolean missed = line.getNumber() > lastNumber;
        if (missed) {
            add(line);
        }
        return missed;
    }

    void add(ChatLine line) {
        lines.add(line);
        lastNumber = line.getNumber();
    }

    /** Another server numbers its lines afresh. */
    void serverChanged() {
        lastNumber = 0;
    }
}
