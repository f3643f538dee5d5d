package dev.rewound.lobby;

import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyEvent;

/** Chat is passed on and not kept. Each client does its own muting. */
final class Chat {
    private Chat() {}

    static void say(SharedLobbyState shared, Member member, String typed, long nowMicros) {
        Limits.checkLength("A chat line", typed, Limits.CHAT_LENGTH);
        String text = Names.clean(typed);
        if (text.isEmpty()) {
            return;
        }
        if (!member.chat.take(nowMicros)) {
            throw Refusals.limit("You are chatting too fast; wait a moment.");
        }
        shared.publish(LobbyEvent.newBuilder()
                .setChat(ChatLine.newBuilder().setSeat(member.id()).setText(text)));
    }
}
