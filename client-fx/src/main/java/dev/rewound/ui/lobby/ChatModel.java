package dev.rewound.ui.lobby;

import com.google.common.collect.EvictingQueue;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Names;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import java.util.Queue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;

/** The latest chat, less what muted players said. It belongs to the JavaFX thread. */
public final class ChatModel {
    static final int LINES_KEPT = 200;

    /** The server's own lines have no speaker. */
    record Line(String speaker, String text) {}

    final ObservableList<Line> lines = FXCollections.observableArrayList();

    /** By name, so that leaving and joining again does not undo it. */
    final ObservableSet<String> muted = FXCollections.observableSet();

    private final Queue<Line> heard = EvictingQueue.create(LINES_KEPT);
    private boolean stale;

    public boolean isMuted(Seat seat) {
        return muted.contains(Names.key(seat.getName()));
    }

    void setMuted(Seat seat, boolean mute) {
        if (mute) {
            muted.add(Names.key(seat.getName()));
        } else {
            muted.remove(Names.key(seat.getName()));
        }
        stale = true;
        refresh();
    }

    void hear(ChatLine line, LobbyState lobby) {
        Seat speaker = LobbyEvents.seat(lobby, line.getSeat()).orElse(Seat.getDefaultInstance());
        if (!isMuted(speaker)) {
            heard.add(new Line(speaker.getName(), line.getText()));
            stale = true;
        }
    }

    void refresh() {
        if (stale) {
            stale = false;
            lines.setAll(heard.stream()
                    .filter(line -> !muted.contains(Names.key(line.speaker())))
                    .toList());
        }
    }
}
