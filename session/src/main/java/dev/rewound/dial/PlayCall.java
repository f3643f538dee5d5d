package dev.rewound.dial;

import dev.rewound.loop.RealTime;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.session.Connection;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;
import java.util.concurrent.RejectedExecutionException;

/** A session's stream. */
final class PlayCall extends Call<ClientMessage, ServerMessage> implements Connection {
    /** How long the server has to take the last messages and end the stream itself. */
    private static final long FAREWELL_MICROS = 2_000_000;

    private final StreamListener listener;
    private boolean opened;
    private boolean closing;

    PlayCall(Target target, RealTime time, StreamListener listener) {
        super(target, RewoundGrpc.getPlayMethod(), time, listener::closed);
        this.listener = listener;
    }

    @Override
    public void onReady() {
        if (!opened && !ended()) {
            opened = true;
            listener.opened();
        }
    }

    @Override
    public void onMessage(ServerMessage message) {
        if (!ended()) {
            listener.received(message, time.nowMicros());
        }
    }

    @Override
    public void send(ClientMessage message) {
        if (message.getSerializedSize() > Limits.MESSAGE_BYTES) {
            // The server would reset the stream, with no way to say why.
            Refusal why = Refusals.of(
                    Refusal.Reason.LIMIT,
                    "That is too long to send: a message can have at most " + Limits.MESSAGE_BYTES / 1024 + " KiB.");
            ServerMessage.Builder answer = ServerMessage.newBuilder();
            time.post(now -> onMessage((message.hasLogin() ? answer.setGoodbye(why) : answer.setRefused(why)).build()));
        } else if (!closing && !ended()) {
            write(() -> call.sendMessage(message));
        }
    }

    @Override
    public void close() {
        if (!closing) {
            closing = true;
            time.post(now -> end(Failure.LEFT));
            time.postAt(time.nowMicros() + FAREWELL_MICROS, now -> hangUp());
            write(call::halfClose);
        }
    }

    private static void write(Runnable writing) {
        try {
            writing.run();
        } catch (RejectedExecutionException dialerClosed) {
            // A link model can hold a message back for longer than the dialer lives.
        }
    }
}
