package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.game.Delivery;
import dev.rewound.peer.Peer;
import dev.rewound.replay.MatchTrace;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TraceChunk;
import java.util.ArrayList;
import java.util.List;

/** A connection that keeps what it is sent. */
final class Mailbox implements Peer {
    final List<ServerMessage> messages = new ArrayList<>();
    boolean ready = true;

    List<TraceChunk> chunks() {
        return messages.stream().map(ServerMessage::getTrace).toList();
    }

    ByteString bytes() {
        return ByteString.copyFrom(chunks().stream().map(TraceChunk::getData).toList());
    }

    MatchTrace match() {
        MatchTrace match = new MatchTrace();
        chunks().forEach(match::accept);
        return match;
    }

    @Override
    public void send(ServerMessage message, Delivery delivery) {
        messages.add(message);
    }

    @Override
    public boolean ready() {
        return ready;
    }

    @Override
    public void close() {}

    @Override
    public String address() {
        return "127.0.0.1";
    }
}
