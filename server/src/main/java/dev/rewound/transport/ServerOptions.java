package dev.rewound.transport;

import dev.rewound.address.Address;
import dev.rewound.directory.Directory;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.recording.Recorder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * How to run a server. The server takes over the recorder and the directory, and closes them even if it fails to start.
 *
 * @param identity null for plaintext
 * @param advertised the host and port that invites name, with port 0 for the one listened on; null for this machine's best
 * @param loops event loops to use evenly, or 0 for as many cores as the load needs
 */
public record ServerOptions(
        InetSocketAddress bind,
        @Nullable ServerIdentity identity,
        LobbyServerOptions lobbyOptions,
        Recorder recorder,
        Directory directory,
        @Nullable Address advertised,
        int loops) {

    /** A dedicated server with no recording. Port 0 picks a free one. */
    public static ServerOptions on(InetSocketAddress bind, @Nullable ServerIdentity identity) {
        return new ServerOptions(
                bind,
                identity,
                LobbyServerOptions.dedicated(),
                Recorder.withoutFiles(System::currentTimeMillis),
                new MemoryDirectory(),
                null,
                0);
    }

    /** The same, for this machine only, on a free port. */
    public static ServerOptions onLoopback(@Nullable ServerIdentity identity) {
        return on(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), identity);
    }

    public ServerOptions withLobbyOptions(LobbyServerOptions newLobbyOptions) {
        return new ServerOptions(bind, identity, newLobbyOptions, recorder, directory, advertised, loops);
    }

    public ServerOptions withRecorder(Recorder newRecorder) {
        return new ServerOptions(bind, identity, lobbyOptions, newRecorder, directory, advertised, loops);
    }
}
