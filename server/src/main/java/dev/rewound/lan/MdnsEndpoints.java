package dev.rewound.lan;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.io.Closeables;
import com.google.common.net.InetAddresses;
import dev.rewound.loop.DaemonThreads;
import dev.rewound.transport.HostAddress;
import dev.rewound.transport.HostAddress.Reach;
import java.io.IOException;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.jmdns.JmDNS;

/**
 * Keeps multicast DNS open on each IPv4 network that a bound address covers, as networks come and go. It leaves VPNs
 * alone. JmDNS blocks for seconds as it closes, so all the work is on a thread of its own.
 */
final class MdnsEndpoints {
    /** What to do on each network. */
    interface Task {
        void start(JmDNS endpoint) throws IOException;

        default void repeat(JmDNS endpoint) {}
    }

    /** Opens multicast DNS on one address. */
    interface Opener {
        JmDNS open(InetAddress address, String name) throws IOException;
    }

    private static final int REVIEW_SECONDS = 5;
    private static final Logger LOG = Logger.getLogger(MdnsEndpoints.class.getName());
    /** A logger keeps its level only while it is held. */
    private static final Logger JMDNS_LOG = Logger.getLogger("javax.jmdns");

    private final Map<String, JmDNS> byHost = new HashMap<>();
    private final Opener opener;
    private final Task task;

    MdnsEndpoints(Opener opener, Task task) {
        this.opener = opener;
        this.task = task;
    }

    /** Returns what closes them. */
    @SuppressWarnings("FutureReturnValueIgnored") // The review reports its own failures.
    static Runnable open(InetAddress bound, Task task) {
        // JmDNS would warn of each odd packet from any device on the network.
        JMDNS_LOG.setLevel(Level.OFF);
        var endpoints = new MdnsEndpoints(JmDNS::create, task);
        var thread = Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("rewound-mdns"));
        thread.scheduleWithFixedDelay(
                () -> endpoints.review(HostAddress.offeredFor(bound)), 0, REVIEW_SECONDS, SECONDS);
        return () -> {
            thread.execute(() -> endpoints.review(List.of()));
            thread.shutdown();
        };
    }

    /** Random, so that it tells nothing of the computer and cannot clash with the system's own name for it. */
    static String uniqueName() {
        return "rewound-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Is open on these addresses from now on, and on no others. */
    void review(List<HostAddress> addresses) {
        List<String> hosts = addresses.stream()
                .filter(address ->
                        !address.isIpv6() && address.reach() != Reach.VPN && address.reach() != Reach.THIS_MACHINE)
                .map(HostAddress::host)
                .toList();
        List.copyOf(byHost.keySet()).stream()
                .filter(host -> !hosts.contains(host))
                .forEach(this::close);
        byHost.values().forEach(task::repeat);
        hosts.stream().filter(host -> !byHost.containsKey(host)).forEach(this::start);
    }

    /** A failure is tried again at the next review. */
    private void start(String host) {
        try {
            JmDNS endpoint = opener.open(InetAddresses.forString(host), uniqueName());
            byHost.put(host, endpoint);
            task.start(endpoint);
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.FINE, "Multicast DNS cannot be opened on " + host + " yet.", e);
            close(host);
        }
    }

    private void close(String host) {
        try {
            Closeables.close(byHost.remove(host), false);
        } catch (IOException e) {
            LOG.log(Level.FINE, "Multicast DNS did not close cleanly on " + host + ".", e);
        }
    }
}
