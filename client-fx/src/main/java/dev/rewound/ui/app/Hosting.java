package dev.rewound.ui.app;

import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.lan.PortForwarding;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.recording.FileRecorder;
import dev.rewound.recording.Retention;
import dev.rewound.transport.HostAddress;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import dev.rewound.ui.menu.HostPlan;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The real server, running inside the window for one lobby, which only the holder of the owner key can make. It is announced
 * on the local network for as long as that lobby is public. Any thread may call it.
 */
final class Hosting {
    private static final String LOOPBACK = "127.0.0.1";

    private final RewoundServer server;
    private final ByteString ownerKey;
    private final LocalNetwork localNetwork;
    private final boolean thisMachineOnly;
    private @Nullable Runnable stopAnnouncing;
    private @Nullable PortForwarding forwarding;
    private volatile CompletableFuture<Boolean> portClosed = CompletableFuture.completedFuture(true);
    private boolean closed;

    private Hosting(RewoundServer server, ByteString ownerKey, LocalNetwork localNetwork, boolean thisMachineOnly) {
        this.server = server;
        this.ownerKey = ownerKey;
        this.localNetwork = localNetwork;
        this.thisMachineOnly = thisMachineOnly;
    }

    /** Blocks until the port is open. */
    static Hosting start(
            HostPlan plan,
            String hostOn,
            LocalNetwork localNetwork,
            ServerIdentity identity,
            Path recordings,
            int keptDays)
            throws IOException {
        ByteString ownerKey = ByteString.copyFromUtf8(UUID.randomUUID().toString());
        InetSocketAddress bind = new InetSocketAddress(plan.thisMachineOnly() ? LOOPBACK : hostOn, plan.port());
        Retention retention = keptDays == 0 ? Retention.FOREVER : new Retention(Duration.ofDays(keptDays), 0);
        ServerOptions options = ServerOptions.on(bind, identity)
                .withLobbyOptions(LobbyServerOptions.hosted(ownerKey))
                .withRecorder(new FileRecorder(recordings, retention));
        Hosting hosting = new Hosting(RewoundServer.start(options), ownerKey, localNetwork, plan.thisMachineOnly());
        if (!plan.thisMachineOnly()) {
            hosting.server
                    .lobbyServer()
                    .browse(publicLobbies -> hosting.setAnnounced(publicLobbies.getLobbiesCount() > 0));
        }
        return hosting;
    }

    /** Where the host's own session dials. */
    Address address() {
        return server.address(LOOPBACK);
    }

    List<HostAddress> addresses() {
        return server.addresses();
    }

    ByteString ownerKey() {
        return ownerKey;
    }

    boolean thisMachineOnly() {
        return thisMachineOnly;
    }

    synchronized void openRouterPort(Consumer<PortForwarding.Outcome> listener) {
        closeRouterPort();
        if (!closed) {
            forwarding = PortForwarding.open(localNetwork, server.socket(), listener);
        }
    }

    synchronized void closeRouterPort() {
        if (forwarding != null) {
            portClosed = forwarding.close();
            forwarding = null;
        }
    }

    /** Blocks until the guests have been told, the port is free, and the router forwards it no more. */
    void close() {
        synchronized (this) {
            closed = true;
            setAnnounced(false);
        }
        server.close();
        closeRouterPort();
        portClosed.join();
    }

    private synchronized void setAnnounced(boolean wanted) {
        if (wanted && !closed && stopAnnouncing == null) {
            stopAnnouncing = localNetwork.announce(new Announcement(server.socket(), true, false));
        } else if (!wanted && stopAnnouncing != null) {
            stopAnnouncing.run();
            stopAnnouncing = null;
        }
    }
}
