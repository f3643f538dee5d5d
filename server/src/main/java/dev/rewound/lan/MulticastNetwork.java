package dev.rewound.lan;

import static dev.rewound.lan.DnsSdSearch.DEDICATED;
import static dev.rewound.lan.DnsSdSearch.TLS;
import static dev.rewound.lan.DnsSdSearch.TYPE;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.jmdns.ServiceInfo;

/** The real local network. */
final class MulticastNetwork implements LocalNetwork {
    @Override
    public Runnable announce(Announcement server) {
        String name = MdnsEndpoints.uniqueName();
        Map<String, String> text = Map.of(TLS, server.tls() ? "1" : "0", DEDICATED, server.dedicated() ? "1" : "0");
        return MdnsEndpoints.open(
                server.socket().getAddress(),
                endpoint -> endpoint.registerService(
                        ServiceInfo.create(TYPE, name, server.socket().getPort(), 0, 0, text)));
    }

    @Override
    public Runnable search(Consumer<Set<Announcement>> found) {
        return MdnsEndpoints.open(new InetSocketAddress(0).getAddress(), new DnsSdSearch(found, DnsSdSearch::onLink));
    }

    @Override
    public Optional<Gateway> findGateway(InetAddress bound) throws IOException {
        return UpnpGateway.find(bound);
    }
}
