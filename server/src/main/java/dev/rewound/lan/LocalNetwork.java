package dev.rewound.lan;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;

/** Everything that speaks to the local network at large. Any thread may call it. */
public interface LocalNetwork {
    /**
     * The real one, unless the class path offers another as a service. Ours does wherever the tests' classes are on it,
     * so no test, tool or process that they start can reach the real one, and this is the only way to get it.
     */
    static LocalNetwork load() {
        return ServiceLoader.load(LocalNetwork.class).findFirst().orElseGet(MulticastNetwork::new);
    }

    /** Announces a server, at the address that it is bound to, until the returned action is run. Neither blocks. */
    Runnable announce(Announcement server);

    /** Gives all announced servers whenever they change, on any thread, until the returned action is run. Neither blocks. */
    Runnable search(Consumer<Set<Announcement>> found);

    /** Looks for a UPnP router in front of a server bound to this address. It blocks for some seconds. */
    Optional<Gateway> findGateway(InetAddress bound) throws IOException;
}
