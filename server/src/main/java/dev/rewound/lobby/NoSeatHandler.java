package dev.rewound.lobby;

import dev.rewound.peer.PendingLogin;
import dev.rewound.v1.Refusal;

/** Called for a login that gets no seat. */
@FunctionalInterface
public interface NoSeatHandler {
    void accept(PendingLogin pending, Refusal why, long nowMicros);
}
