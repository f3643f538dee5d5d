package dev.rewound.directory;

import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import org.jspecify.annotations.Nullable;

/**
 * A lobby of this server.
 *
 * @param term how often it has been adopted; when two servers claim one code, the later term is the real lobby
 * @param record null until it is first published
 */
record HeldLobby(String code, long term, @Nullable LobbyRecord record, LobbySummary summary) {
    HeldLobby(String code, long term, @Nullable LobbyRecord record) {
        this(code, term, record, LobbySummary.getDefaultInstance());
    }

    boolean listed() {
        return !summary.getCode().isEmpty() && !summary.getSettings().getUnlisted();
    }
}
