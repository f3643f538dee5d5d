package dev.rewound.peer;

import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Pong;
import dev.rewound.v1.Redirect;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.ServerMessage;

/** The envelopes that several parts of a lobby send. */
public final class ServerMessages {
    private ServerMessages() {}

    public static ServerMessage event(LobbyEvent event) {
        return ServerMessage.newBuilder().setEvent(event).build();
    }

    public static ServerMessage goodbye(Refusal why) {
        return ServerMessage.newBuilder().setGoodbye(why).build();
    }

    public static ServerMessage goodbye(Refusal.Reason reason) {
        return goodbye(Refusals.of(reason));
    }

    public static ServerMessage refused(Refusal why) {
        return ServerMessage.newBuilder().setRefused(why).build();
    }

    public static ServerMessage notice(String text) {
        return ServerMessage.newBuilder().setNotice(text).build();
    }

    public static ServerMessage redirect(String address, boolean placing) {
        return ServerMessage.newBuilder()
                .setRedirect(Redirect.newBuilder().setAddress(address).setPlacing(placing))
                .build();
    }

    public static Pong pong(Ping ping, long nowMicros) {
        return Pong.newBuilder()
                .setClientMicros(ping.getClientMicros())
                .setServerMicros(nowMicros)
                .build();
    }
}
