package dev.rewound.ui.chat;

import com.google.common.collect.EvictingQueue;
import dev.rewound.protocol.Names;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.Seat;
import java.util.Queue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;

/** The latest chat, less what muted players said. It belongs to the JavaFX thread. */
public final class ChatModel {
    static final int LINES_KEPT = 200;

    /** The lobby's own lines have no name. */
    final ObservableList<ChatLine> lines = FXCollections.observableArrayList();

    /** By name, so that leaving and joining again does not undo it. */
    private final ObservableSet<String> muted = FXCollections.observableSet();

    private final Queue<ChatLine> heard = EvictingQueue.create(LINES_KEPT);
    private boolean stale;

    public boolean isMuted(Seat seat) {
        return muted.contains(Names.key(seat.getName()));
    }

    public void setMuted(Seat seat, boolean mute) {
        if (mute) {
            muted.add(Names.key(seat.getName()));
        } else {
            muted.remove(Names.key(seat.getName()));
        }
        stale = true;
        refresh();
    }

    public void onMutedChange(Runnable listener) {
        muted.subscribe(listener);
    }

    public void hear(ChatLine line) {
        if (audible(line)) {
            heard.add(line);
            stale = true;
        }
    }

    /** Shows what has been heard since the last call. */
    public void refresh() {
        if (stale) {
            stale = false;
            lines.setAll(heard.stream().filter(this::audible).toList());
        }
    }

    private boolean audible(ChatLine line) {
        return !muted.contains(Names.key(line.getName()));
    }
}
