package dev.rewound.transport;

import java.io.IOException;
import java.nio.file.Path;

/** A TLS server on loopback with three loops, so that streams, datagrams and lobbies are on different threads. */
final class ThreeLoops {
    private ThreeLoops() {}

    static ServerOptions options(Path home) throws IOException {
        ServerOptions one = ServerOptions.onLoopback(ServerIdentity.keptIn(home));
        return new ServerOptions(
                one.bind(), one.identity(), one.lobbyOptions(), one.recorder(), one.directory(), null, 3);
    }
}
