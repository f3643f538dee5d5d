package dev.rewound.ui.app;

import com.google.common.net.InetAddresses;
import dev.rewound.lan.Announcement;
import dev.rewound.lan.Gateway;
import dev.rewound.lan.LocalNetwork;
import java.net.InetAddress;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** A local network and its router, in memory. It is the service that takes the real one's place in tests and tools. */
public final class FakeLocalNetwork implements LocalNetwork, Gateway {
    final Set<Announcement> announced = ConcurrentHashMap.newKeySet();
    final Set<Consumer<Set<Announcement>>> searches = ConcurrentHashMap.newKeySet();
    final Set<Transport> forwarded = ConcurrentHashMap.newKeySet();
    volatile boolean hasRouter;

    @Override
    public Runnable announce(Announcement server) {
        announced.add(server);
        tellSearches();
        return () -> {
            announced.remove(server);
            tellSearches();
        };
    }

    @Override
    public Runnable search(Consumer<Set<Announcement>> found) {
        searches.add(found);
        tellSearches();
        return () -> searches.remove(found);
    }

    private void tellSearches() {
        searches.forEach(search -> search.accept(Set.copyOf(announced)));
    }

    @Override
    public Optional<Gateway> findGateway(InetAddress bound) {
        return hasRouter ? Optional.of(this) : Optional.empty();
    }

    @Override
    public Optional<InetAddress> outerAddress() {
        return Optional.of(InetAddresses.forString("203.0.113.7"));
    }

    @Override
    public Answer map(Transport transport, int outerPort, int innerPort, int leaseSeconds) {
        forwarded.add(transport);
        return Answer.MAPPED;
    }

    @Override
    public void unmap(Transport transport, int outerPort) {
        forwarded.remove(transport);
    }
}
