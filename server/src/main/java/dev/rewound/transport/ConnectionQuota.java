package dev.rewound.transport;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rewound.peer.ClientAddress;

/** So many of something in all, and so many for each address but loopback. Any thread may call it. */
final class ConnectionQuota {
    private final int inAll;
    private final int perAddress;
    private final Multiset<ClientAddress> taken = HashMultiset.create();

    ConnectionQuota(int inAll, int perAddress) {
        this.inAll = inAll;
        this.perAddress = perAddress;
    }

    synchronized boolean take(ClientAddress origin) {
        return taken.size() < inAll && (origin.loopback() || taken.count(origin) < perAddress) && taken.add(origin);
    }

    synchronized void giveBack(ClientAddress origin) {
        taken.remove(origin);
    }
}
