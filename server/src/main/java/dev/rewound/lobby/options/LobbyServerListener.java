package dev.rewound.lobby.options;

import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import java.util.function.LongConsumer;

/** What an operator's logs and metrics hear. It is called on many threads, and is never given a password or a token. */
public interface LobbyServerListener {
    default void lobbyOpened(String code) {}

    default void lobbyClosed(String code) {}

    /** A lobby that was made private goes on under another code. */
    default void codeChanged(String code, String newCode) {}

    /** A fault ended this lobby or, if the code is empty, one login. */
    default void failed(String code, RuntimeException fault) {}

    default void joined(String code, Seat seat) {}

    default void left(String code, Seat seat) {}

    default void refused(String address, Refusal refusal) {}

    default void countdownZero(String code) {}

    default void travelled(String code, World world) {}

    default void judged(JudgedShot shot) {}

    /** Must run one tick of a match, at once. It is here so that the tick can be timed. */
    default void tick(LongConsumer tick, long nowMicros) {
        tick.accept(nowMicros);
    }
}
