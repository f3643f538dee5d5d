package dev.rewound.cli;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The states a second that sessions get, taken between the states of one match on one connection. On their thread. */
public final class StateRate {
    private final LongSupplier localMicros;
    private long states;
    private long micros;

    public StateRate(LongSupplier localMicros) {
        this.localMicros = localMicros;
    }

    public void watch(Session session) {
        session.addListener(new ArenaListener() {
            private @Nullable Arena arena;
            private long lastMicros;

            @Override
            public void frame(Frame frame) {
                long now = localMicros.getAsLong();
                Arena current = ArenaClient.of(session).arena().orElse(null);
                if (current == arena) {
                    states++;
                    micros += now - lastMicros;
                }
                arena = current;
                lastMicros = now;
            }
        });
    }

    /** The mean for one session since this was last called, to two decimals; 0 if none was in a match. */
    public double take() {
        double rate = micros == 0 ? 0 : Math.round(states * 1e8 / micros) / 100.0;
        states = 0;
        micros = 0;
        return rate;
    }
}
