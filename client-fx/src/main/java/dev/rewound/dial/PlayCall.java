package dev.rewound.dial;

import dev.rewound.session.Connection;
import dev.rewound.session.Failure;
import dev.rewound.session.Inbox;
import dev.rewound.transport.RealTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;

/** A session's stream. */
final class PlayCall extends Call<ClientMessage, ServerMessage> implements Connection {
    /** How long the server has to take the last messages and end the stream itself. */
    private static final long FAREWELL_MICROS = 2_000_000;

    private final Inbox inbox;
    private boolean opened;
    private boolean closing;

    PlayCall(Route route, RealTime time, Inbox inbox) {
        super(route, RewoundGrpc.getPlayMethod(), time, inbox::closed);
        this.inbox = inbox;
    }

    @Override
    public void onReady() {
        if (!opened && !ended()) {
            opened = true;
            inbox.opened();
        }
    }

    @Override
    public void onMessage(ServerMessage message) {
        if (!ended()) {
            inbox.received(message, time.nowMicros());
        }
    }

    @Override
    public void send(ClientMessage message) {
        if (!closing && !ended()) {
            call.sendMessage(message);
        }
    }

    @Override
    public void close() {
        if (!closing) {
            closing = true;
            time.post(now -> end(Failure.LEFT));
            time.postAt(time.nowMicros() + FAREWELL_MICROS, now -> hangUp());
            call.halfClose();
        }
    }
}
