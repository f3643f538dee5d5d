package dev.rewound.lobby.options;

import dev.rewound.directory.Directory;
import dev.rewound.recording.Recorder;
import java.util.random.RandomGenerator;

/** What a server gives all its lobbies. Any thread may use each part. */
public record LobbyServices(
        LobbyServerOptions options, Directory directory, Recorder recorder, RandomGenerator random, long serverId) {

    public LobbyServerListener listener() {
        return options.listener();
    }
}
