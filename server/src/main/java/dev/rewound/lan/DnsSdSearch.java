package dev.rewound.lan;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.ServiceListener;
import javax.jmdns.impl.DNSTaskStarter;

/** The servers that DNS-SD has found, on all networks together. Called on JmDNS's threads. */
final class DnsSdSearch implements MdnsEndpoints.Task, ServiceListener {
    static final String TYPE = "_rewound._tcp.local.";
    static final String TLS = "tls";
    static final String DEDICATED = "dedicated";
    /** Each one found costs a connection. */
    static final int MOST_SERVERS = 64;

    private final Map<String, Announcement> byName = new HashMap<>();
    private final Consumer<Set<Announcement>> found;
    private final BiPredicate<JmDNS, InetAddress> mayDial;

    DnsSdSearch(Consumer<Set<Announcement>> found, BiPredicate<JmDNS, InetAddress> mayDial) {
        this.found = found;
        this.mayDial = mayDial;
    }

    @Override
    public void start(JmDNS endpoint) {
        endpoint.addServiceListener(TYPE, this);
    }

    /** JmDNS asks only as it starts, and Wi-Fi loses many multicast packets. */
    @Override
    public void repeat(JmDNS endpoint) {
        ((DNSTaskStarter) endpoint).startServiceResolver(TYPE);
    }

    @Override
    public void serviceAdded(ServiceEvent event) {
        event.getDNS().requestServiceInfo(TYPE, event.getName(), 1);
    }

    @Override
    public synchronized void serviceResolved(ServiceEvent event) {
        if (byName.size() < MOST_SERVERS || byName.containsKey(event.getName())) {
            read(event).ifPresent(server -> byName.put(event.getName(), server));
            found.accept(Set.copyOf(byName.values()));
        }
    }

    @Override
    public synchronized void serviceRemoved(ServiceEvent event) {
        byName.remove(event.getName());
        found.accept(Set.copyOf(byName.values()));
    }

    private Optional<Announcement> read(ServiceEvent event) {
        ServiceInfo info = event.getInfo();
        String tls = info.getPropertyString(TLS);
        if (tls == null) {
            // JmDNS reports a service before its text has arrived, and again after.
            return Optional.empty();
        }
        return Stream.of(info.getInet4Addresses())
                .filter(address -> info.getPort() > 0 && mayDial.test(event.getDNS(), address))
                .findFirst()
                .map(address -> new Announcement(
                        new InetSocketAddress(address, info.getPort()),
                        !tls.equals("0"),
                        "1".equals(info.getPropertyString(DEDICATED))));
    }

    /** Whether an address is on the network on which it was heard. An announcement must not make us dial any other. */
    static boolean onLink(JmDNS endpoint, InetAddress address) {
        try {
            InetAddress own = endpoint.getInetAddress();
            NetworkInterface device = NetworkInterface.getByInetAddress(own);
            return device != null
                    && device.getInterfaceAddresses().stream()
                            .filter(link -> link.getAddress().equals(own))
                            .anyMatch(link -> sameSubnet(own, link.getNetworkPrefixLength(), address));
        } catch (IOException networkHasGone) {
            return false;
        }
    }

    static boolean sameSubnet(InetAddress own, int prefixBits, InetAddress other) {
        int differing = InetAddresses.coerceToInteger(own) ^ InetAddresses.coerceToInteger(other);
        return Integer.numberOfLeadingZeros(differing) >= prefixBits;
    }
}
