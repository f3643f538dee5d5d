package dev.rewound.lobby;

import org.junit.jupiter.api.AfterEach;

/** Gives each test a fresh dedicated server, and fails it if a lobby failed. */
public abstract class OnServer {
    public final Server server = new Server();

    @AfterEach
    void noLobbyFailed() {
        server.close();
    }
}
