package dev.rewound.admission;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rewound.peer.ClientAddress;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RateLimit;
import dev.rewound.protocol.Refusals;

/** How many streams, logins and wrong guesses each address may have. Loopback has no quota. On the server's home thread. */
final class AddressQuotas {
    private static final int REMEMBERED_ADDRESSES = 16_384;

    private record Rates(RateLimit logins, RateLimit guesses) {}

    private final Multiset<ClientAddress> streams = HashMultiset.create();
    private final LoadingCache<ClientAddress, Rates> rates = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED_ADDRESSES)
            .build(CacheLoader.from(() -> new Rates(new RateLimit(Limits.LOGINS), new RateLimit(Limits.GUESSES))));

    /** Counts a stream until it has {@link #ended}, even if it is refused. */
    void opened(ClientAddress origin, long nowMicros) {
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
        if (!rates.getUnchecked(origin).logins().take(nowMicros)) {
            throw Refusals.limit("Your address is connecting too often; try again in a moment.");
        }
    }

    void ended(ClientAddress origin) {
        streams.remove(origin);
    }

    boolean mayGuess(ClientAddress origin, long nowMicros) {
        return origin.loopback() || rates.getUnchecked(origin).guesses().available(nowMicros);
    }

    /** A guess is counted only once it has proved wrong, so that a burst of right logins uses none of the quota. */
    void guessedWrong(ClientAddress origin, long nowMicros) {
        rates.getUnchecked(origin).guesses().charge(nowMicros);
    }
}
