package dev.rewound.lobby;

import dev.rewound.v1.Refusal;

/** What becomes of an arrival who gets no seat. */
@FunctionalInterface
interface TurnAway {
    void accept(Arrival arrival, Refusal why, long nowMicros);
}
