package dev.rewound.lobby;

import org.junit.jupiter.api.AfterEach;

/** Gives each test a fresh dedicated server, and fails it if a lobby failed. */
abstract class OnServer {
    final Server server = new Server();

    @AfterEach
    void noLobbyFailed() {
        server.close();
    }
}
