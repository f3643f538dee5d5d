package dev.rewound.lobby.options;

import dev.rewound.directory.Directory;
import dev.rewound.directory.ServerLoad;
import dev.rewound.recording.Recorder;
import java.util.List;
import java.util.random.RandomGenerator;

/** What a server gives all its lobbies. Any thread may use each part. */
public record LobbyServices(
        LobbyServerOptions options, Directory directory, Recorder recorder, RandomGenerator random, long serverId) {
    private static final int ALTERNATES = 8;

    public LobbyServerListener listener() {
        return options.listener();
    }

    /** The invites of the servers to try if this one dies. */
    public List<String> alternates() {
        return directory.others().stream()
                .map(ServerLoad::invite)
                .limit(ALTERNATES)
                .toList();
    }
}
