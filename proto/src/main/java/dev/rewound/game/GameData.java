package dev.rewound.game;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import dev.rewound.protocol.Refusals;

/** Reads a game's own protobuf messages, which {@link ClientContext#sendData} and {@link MatchContext#broadcastData} send. */
public final class GameData {
    private GameData() {}

    /** The message in a {@code data} field, or a {@link dev.rewound.protocol.RefusedException} if it holds none. */
    public static <M> M parse(Parser<M> parser, ByteString data) {
        try {
            return parser.parseFrom(data);
        } catch (InvalidProtocolBufferException e) {
            throw Refusals.badRequest("That is not a message of this game.");
        }
    }
}
