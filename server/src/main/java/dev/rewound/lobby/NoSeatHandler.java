package dev.rewound.lobby;

import dev.rewound.peer.PendingLogin;
import dev.rewound.v1.Refusal;

/** What becomes of an arrival who gets no seat. */
@FunctionalInterface
public interface NoSeatHandler {
    void accept(PendingLogin arrival, Refusal why, long nowMicros);
}
