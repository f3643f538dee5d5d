package dev.rewound.serve;

import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.lan.PortForwarding;
import dev.rewound.lan.PortForwarding.Forwarded;
import dev.rewound.lan.PortForwarding.NotForwarded;
import dev.rewound.lan.PortForwarding.Outcome;
import dev.rewound.transport.RewoundServer;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What {@code --announce} and {@code --open-router} do while the server runs. Any thread may call it. */
final class NetworkPresence {

    private final RewoundServer server;
    private final Console console;
    private final CompletableFuture<Outcome> firstOutcome = new CompletableFuture<>();
    private final Runnable stopAnnouncing;
    private final @Nullable PortForwarding forwarding;

    NetworkPresence(ServeOptions options, RewoundServer server, LocalNetwork network, Console console) {

        this.server = server;
        this.console = console;
        stopAnnouncing = options.announce
                ? network.announce(new Announcement(server.socket(), !options.plaintext, true))
                : () -> {};
        forwarding = options.openRouter ? PortForwarding.open(network, server.socket(), this::heard) : null;
    }

    /**
     * The address to give out, once the router has answered.
     *
     * @throws IOException with a sentence, if the router does not forward the port
     */
    Address awaitAddress() throws IOException {
        if (forwarding == null) {
            return server.address();
        }
        Outcome outcome = firstOutcome.join();
        if (outcome instanceof Forwarded forwarded) {
            return server.addressAt(forwarded.outer());
        }
        throw new IOException("--open-router: " + ((NotForwarded) outcome).reason());
    }

    /** Runs the server's stop after withdrawing it, and keeps the port forwarded for the players until it is over. */
    void closeAround(Runnable stopServer) {
        stopAnnouncing.run();
        stopServer.run();
        if (forwarding != null) {
            forwarding.close().join();
        }
    }

    private void heard(Outcome outcome) {
        boolean first = firstOutcome.complete(outcome);
        if (outcome instanceof Forwarded forwarded) {
            if (!forwarded.udp()) {
                console.log(
                        "WARN",
                        "The router forwards TCP but not UDP, so play from outside is slower when packets are lost.");
            }
            if (!first) {
                console.log(
                        "INFO",
                        "The router forwards the port. Invite: "
                                + server.addressAt(forwarded.outer()).invite());
            }
        } else if (!first) {
            console.log("WARN", ((NotForwarded) outcome).reason());
        }
    }
}
