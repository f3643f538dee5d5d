package dev.rewound.ui.chat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.ChatLine;
import dev.rewound.v1.Seat;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.InvalidationListener;
import org.junit.jupiter.api.Test;

class ChatModelTest {
    private static final Seat ADA = Seat.newBuilder().setId(1).setName("Ada").build();
    private static final Seat BO = Seat.newBuilder().setId(2).setName("Bo").build();

    private final ChatModel chat = new ChatModel();

    @Test
    void thousandsOfLinesInABurstChangeTheScreenOnce() {
        AtomicInteger changes = new AtomicInteger();
        chat.lines.addListener((InvalidationListener) changed -> changes.incrementAndGet());
        for (int i = 1; i <= 5_000; i++) {
            hear(ADA, "line " + i);
        }
        chat.refresh();
        chat.refresh();

        assertThat(changes).hasValue(1);
        assertThat(chat.lines).hasSize(ChatModel.LINES_KEPT).endsWith(line(ADA, "line 5000"));
    }

    @Test
    void aMutedPlayerCannotPushOthersOutOrComeBackInANewSeat() {
        hear(ADA, "hello");
        chat.setMuted(BO, true);
        for (int i = 0; i < ChatModel.LINES_KEPT; i++) {
            hear(BO.toBuilder().setId(3).setName("BO").build(), "noise");
        }
        chat.refresh();

        assertThat(chat.lines).containsExactly(line(ADA, "hello"));
    }

    private void hear(Seat speaker, String text) {
        chat.hear(line(speaker, text));
    }

    private static ChatLine line(Seat speaker, String text) {
        return ChatLine.newBuilder()
                .setSeat(speaker.getId())
                .setName(speaker.getName())
                .setText(text)
                .build();
    }
}
