package dev.rewound.transport;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rewound.peer.ClientAddress;

/** Limits open connections, in all and for each address but loopback. Any thread may call it. */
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

    synchronized void release(ClientAddress origin) {
        taken.remove(origin);
    }
}
