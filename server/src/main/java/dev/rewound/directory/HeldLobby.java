package dev.rewound.directory;

import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import org.jspecify.annotations.Nullable;

/**
 * A lobby of this server.
 *
 * @param term how often it has been adopted; when two servers claim one code, the later term is the real lobby
 * @param revision differs for each record that this server publishes, so that an older one in the directory is noticed
 * @param record null until it is first published
 */
record HeldLobby(
        String code, long term, long revision, @Nullable LobbyRecord record, LobbySummary summary) {
    HeldLobby(String code, long term, @Nullable LobbyRecord record) {
        this(code, term, 0, record, LobbySummary.getDefaultInstance());
    }

    /** Whether a lobby has been published and is public. */
    static boolean listed(LobbySummary summary) {
        return !summary.getCode().isEmpty() && !summary.getSettings().getUnlisted();
    }
}
