package dev.rewound.transport;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rewound.lobby.Origin;

/** So many of something in all, and so many for each address but loopback. Any thread may call it. */
final class Quota {
    private final int inAll;
    private final int perAddress;
    private final Multiset<Origin> taken = HashMultiset.create();

    Quota(int inAll, int perAddress) {
        this.inAll = inAll;
        this.perAddress = perAddress;
    }

    synchronized boolean take(Origin origin) {
        return taken.size() < inAll && (origin.loopback() || taken.count(origin) < perAddress) && taken.add(origin);
    }

    synchronized void giveBack(Origin origin) {
        taken.remove(origin);
    }
}
