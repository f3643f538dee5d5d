package dev.rewound.directory;

import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The directory of a server that runs alone. It answers inside the call, so it also runs on virtual time. */
public final class MemoryDirectory implements Directory {
    /** By code. A lobby that is reserved and not yet published has an empty summary. */
    private final Map<String, LobbySummary> lobbies = new ConcurrentSkipListMap<>();

    @Override
    public boolean shared() {
        return false;
    }

    @Override
    public void reserve(String code, Consumer<Boolean> answer) {
        answer.accept(lobbies.putIfAbsent(code, LobbySummary.getDefaultInstance()) == null);
    }

    @Override
    public void publish(LobbyRecord record, LobbySummary summary) {
        lobbies.replace(summary.getCode(), summary);
    }

    @Override
    public void withdraw(String code) {
        lobbies.remove(code);
    }

    @Override
    public void locate(String code, Consumer<Location> answer) {
        answer.accept(lobbies.containsKey(code) ? new Location.Here() : new Location.Nowhere());
    }

    @Override
    public List<LobbySummary> listing() {
        return lobbies.values().stream().filter(HeldLobby::listed).toList();
    }

    @Override
    public List<ServerLoad> others() {
        return List.of();
    }

    @Override
    public Optional<String> leastLoaded() {
        return Optional.empty();
    }

    // The rest tells other servers about this one, and there are none.

    @Override
    public void open(String invite) {}

    @Override
    public void onTakenOver(BiConsumer<String, String> listener) {}

    @Override
    public void drain() {}

    @Override
    public void close() {}
}
