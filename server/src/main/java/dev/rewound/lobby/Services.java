package dev.rewound.lobby;

import dev.rewound.directory.Directory;
import dev.rewound.directory.ServerLoad;
import dev.rewound.recording.Recorder;
import java.util.List;
import java.util.random.RandomGenerator;

/** What a server gives all its lobbies. Any thread may use each part. */
record Services(HallOptions options, Directory directory, Recorder recorder, RandomGenerator random, long serverId) {
    private static final int ALTERNATES = 8;

    HallListener listener() {
        return options.listener();
    }

    /** The invites of the servers to try if this one dies. */
    List<String> alternates() {
        return directory.others().stream()
                .map(ServerLoad::invite)
                .limit(ALTERNATES)
                .toList();
    }
}
