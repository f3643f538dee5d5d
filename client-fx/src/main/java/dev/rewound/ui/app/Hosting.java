package dev.rewound.ui.app;

import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.recording.FileRecorder;
import dev.rewound.recording.Retention;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import dev.rewound.ui.menu.HostPlan;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/** The real server, running inside the window for one lobby, which only the holder of the owner key can make. */
record Hosting(RewoundServer server, ByteString ownerKey) {
    private static final String LOOPBACK = "127.0.0.1";

    /** Blocks until the port is open. */
    static Hosting start(HostPlan plan, String hostOn, ServerIdentity identity, Path recordings, int keptDays)
            throws IOException {
        ByteString ownerKey = ByteString.copyFromUtf8(UUID.randomUUID().toString());
        InetSocketAddress bind = new InetSocketAddress(plan.thisMachineOnly() ? LOOPBACK : hostOn, plan.port());
        Retention retention = keptDays == 0 ? Retention.FOREVER : new Retention(Duration.ofDays(keptDays), 0);
        ServerOptions options = ServerOptions.on(bind, identity)
                .withLobbyOptions(LobbyServerOptions.hosted(ownerKey))
                .withRecorder(new FileRecorder(recordings, retention));
        return new Hosting(RewoundServer.start(options), ownerKey);
    }

    /** Where the host's own session dials. */
    Address address() {
        return server.address(LOOPBACK);
    }
}
