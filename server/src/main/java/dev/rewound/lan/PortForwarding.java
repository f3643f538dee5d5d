package dev.rewound.lan;

import com.google.common.net.InetAddresses;
import dev.rewound.address.Address;
import dev.rewound.address.LocalAddresses;
import dev.rewound.lan.Gateway.Answer;
import dev.rewound.lan.Gateway.Transport;
import dev.rewound.loop.DaemonThreads;
import dev.rewound.loop.RealTime;
import dev.rewound.time.Scheduler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A server's port, forwarded by the router for TCP and UDP until this is closed. The lease is short, so that a crash leaves
 * nothing open for long, and is renewed often, since a router forgets it on a restart. Any thread may call it; the work
 * blocks, and is done on a thread of its own.
 */
public final class PortForwarding {
    /** What came of asking the router. */
    public sealed interface Outcome {}

    /** The port is open for TCP, and perhaps for UDP. */
    public record Forwarded(Address outer, boolean udp) implements Outcome {}

    /** The port is not open, for a reason given in sentences for the user. */
    public record NotForwarded(String reason) implements Outcome {}

    static final int LEASE_SECONDS = 600;
    static final long RENEWAL_MICROS = 60_000_000;
    private static final int PORTS_TRIED = 10;
    private static final int CLOSING_SECONDS = 2;
    private static final String ALTERNATIVES = " Let a friend host, or use a VPN or a dedicated server.";
    private static final Scheduler ROUTER_THREAD =
            RealTime.on(Executors.newSingleThreadExecutor(DaemonThreads.named("rewound-router")));

    private final LocalNetwork network;
    private final InetSocketAddress server;
    private final Scheduler thread;
    private final Consumer<Outcome> listener;
    private volatile boolean closed;

    // These belong to the thread.
    private final Set<Transport> mapped = EnumSet.noneOf(Transport.class);
    private @Nullable Gateway gateway;
    private @Nullable Outcome told;
    private int outerPort;

    PortForwarding(LocalNetwork network, InetSocketAddress server, Scheduler thread, Consumer<Outcome> listener) {
        this.network = network;
        this.server = server;
        this.thread = thread;
        this.listener = listener;
        outerPort = server.getPort();
        thread.post(this::renew);
    }

    /** The listener hears the first outcome and each change. If the first is a failure, nothing more is tried. */
    public static PortForwarding open(LocalNetwork network, InetSocketAddress server, Consumer<Outcome> listener) {
        return new PortForwarding(network, server, ROUTER_THREAD, listener);
    }

    /** Removes the mappings. The result completes when that is done, or when the router has had two seconds for it. */
    public CompletableFuture<Boolean> close() {
        closed = true;
        var removed = new CompletableFuture<Boolean>();
        thread.post(now -> removed.complete(unmap()));
        return removed.completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS);
    }

    private void renew(long nowMicros) {
        if (closed) {
            return;
        }
        Outcome outcome = attempt();
        if (told != null || outcome instanceof Forwarded) {
            thread.postAt(nowMicros + RENEWAL_MICROS, this::renew);
        }
        if (!closed && !outcome.equals(told)) {
            told = outcome;
            listener.accept(outcome);
        }
    }

    private Outcome attempt() {
        try {
            if (gateway != null) {
                try {
                    return forward(gateway);
                } catch (IOException moved) {
                    // After a restart a router often listens on another port, so look for it again.
                }
            }
            Gateway found = network.findGateway(server.getAddress()).orElse(null);
            if (found == null || closed) {
                return new NotForwarded(
                        "No router answered by UPnP. Turn UPnP on in the router, or forward TCP and UDP port "
                                + server.getPort() + " to this computer there." + LocalAddresses.permissionAdvice());
            }
            gateway = found;
            return forward(found);
        } catch (IOException | RuntimeException e) {
            // The library that reads the router's answers throws either. Thrown on, it would leave the listener waiting
            // for ever.
            return new NotForwarded("The router stopped answering, or gave an answer that cannot be read.");
        }
    }

    private Outcome forward(Gateway router) throws IOException {
        InetAddress outer = router.outerAddress().orElse(null);
        if (outer == null) {
            // miniupnpd, which most routers run, names no address rather than a private one.
            return new NotForwarded(
                    "The router has no public address: it is offline, or behind your provider's own NAT,"
                            + " which makes hosting for the internet impossible." + ALTERNATIVES);
        }
        String host = InetAddresses.toAddrString(outer);
        if (LocalAddresses.isSharedSpace(outer)) {
            return new NotForwarded(
                    "Your provider's own NAT makes hosting for the internet impossible: the router's address, " + host
                            + ", is not public." + ALTERNATIVES);
        }
        if (LocalAddresses.isLocal(outer)) {
            return new NotForwarded(
                    "The router's address, " + host + ", is not public: it is behind a second router, or your"
                            + " provider's own NAT, which makes hosting for the internet impossible." + ALTERNATIVES);
        }
        Answer answer = map(router, Transport.TCP);
        for (int tried = 1; answer == Answer.PORT_TAKEN && tried < PORTS_TRIED && outerPort < 65_535; tried++) {
            unmap();
            outerPort++;
            answer = map(router, Transport.TCP);
        }
        if (answer != Answer.MAPPED) {
            return new NotForwarded("The router refused to forward port " + server.getPort()
                    + ". Allow this computer to use UPnP in the router, or forward the port there yourself.");
        }
        return new Forwarded(Address.of(host, outerPort), map(router, Transport.UDP) == Answer.MAPPED);
    }

    private Answer map(Gateway router, Transport transport) throws IOException {
        Answer answer = router.map(transport, outerPort, server.getPort(), LEASE_SECONDS);
        if (answer == Answer.PERMANENT_ONLY) {
            answer = router.map(transport, outerPort, server.getPort(), 0);
        }
        if (answer == Answer.MAPPED) {
            mapped.add(transport);
        } else if (answer == Answer.PORT_TAKEN) {
            // It is another computer's now, and not ours to remove.
            mapped.remove(transport);
        }
        return answer;
    }

    private boolean unmap() {
        try {
            for (Transport transport : mapped) {
                Objects.requireNonNull(gateway).unmap(transport, outerPort);
            }
            return true;
        } catch (IOException leftToExpire) {
            return false;
        } finally {
            mapped.clear();
        }
    }
}
