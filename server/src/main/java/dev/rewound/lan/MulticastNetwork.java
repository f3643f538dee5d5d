package dev.rewound.lan;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The real local network. */
final class MulticastNetwork implements LocalNetwork {
    @Override
    public Runnable announce(Announcement server) {
        return DnsSd.announce(server);
    }

    @Override
    public Runnable search(Consumer<Set<Announcement>> found) {
        return DnsSd.search(found);
    }

    @Override
    public Optional<Gateway> findGateway(InetAddress bound) throws IOException {
        return UpnpGateway.find(bound);
    }
}
