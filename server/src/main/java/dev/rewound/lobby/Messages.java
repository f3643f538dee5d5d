package dev.rewound.lobby;

import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Pong;
import dev.rewound.v1.Redirect;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.ServerMessage;

/** The envelopes that several parts of a lobby send. */
final class Messages {
    private Messages() {}

    static ServerMessage event(LobbyEvent event) {
        return ServerMessage.newBuilder().setEvent(event).build();
    }

    static ServerMessage goodbye(Refusal why) {
        return ServerMessage.newBuilder().setGoodbye(why).build();
    }

    static ServerMessage refused(Refusal why) {
        return ServerMessage.newBuilder().setRefused(why).build();
    }

    static ServerMessage notice(String text) {
        return ServerMessage.newBuilder().setNotice(text).build();
    }

    static ServerMessage redirect(String address, boolean placing) {
        return ServerMessage.newBuilder()
                .setRedirect(Redirect.newBuilder().setAddress(address).setPlacing(placing))
                .build();
    }

    static Pong pong(Ping ping, long nowMicros) {
        return Pong.newBuilder()
                .setClientMicros(ping.getClientMicros())
                .setServerMicros(nowMicros)
                .build();
    }
}
