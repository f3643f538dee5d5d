package dev.rewound.lobby;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import java.util.LinkedHashMap;
import java.util.Map;

/** How many streams, logins and wrong guesses each address may have. Loopback has no quota. On the hall's thread. */
final class Quotas {
    private static final int REMEMBERED_ADDRESSES = 16_384;

    private record Rates(Allowance logins, Allowance guesses) {}

    private final Multiset<Origin> streams = HashMultiset.create();
    private final Map<Origin, Rates> byLastUse = new LinkedHashMap<>(16, 0.75f, true);

    /** Counts a stream until it has {@link #ended}, even if it is refused. */
    void opened(Origin origin, long nowMicros) {
        streams.add(origin);
        if (streams.size() > Limits.STREAMS) {
            throw Refusals.limit("The server is full.");
        }
        if (origin.loopback()) {
            return;
        }
        if (streams.count(origin) > Limits.STREAMS_PER_ADDRESS) {
            throw Refusals.limit("The server has too many connections from your address.");
        }
        if (!rates(origin).logins().take(nowMicros)) {
            throw Refusals.limit("Your address is connecting too often; try again in a moment.");
        }
    }

    void ended(Origin origin) {
        streams.remove(origin);
    }

    boolean mayGuess(Origin origin, long nowMicros) {
        return origin.loopback() || rates(origin).guesses().available(nowMicros);
    }

    /** Guesses made all at once are paid for afterwards, so that honest logins made all at once cost nothing. */
    void guessedWrong(Origin origin, long nowMicros) {
        rates(origin).guesses().charge(nowMicros);
    }

    private Rates rates(Origin origin) {
        Rates rates = byLastUse.computeIfAbsent(
                origin, unused -> new Rates(new Allowance(Limits.LOGINS), new Allowance(Limits.GUESSES)));
        if (byLastUse.size() > REMEMBERED_ADDRESSES) {
            byLastUse.remove(byLastUse.keySet().iterator().next());
        }
        return rates;
    }
}
