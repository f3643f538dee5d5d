package dev.rewound.directory;

import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A directory that several servers in one test share. It answers inside the call, so it runs on virtual time. */
public final class InProcessDirectory implements Directory {
    private record Entry(InProcessDirectory owner, @Nullable LobbyRecord record, LobbySummary summary) {}

    /** Also the lock for every server that shares it. */
    private final Map<String, Entry> lobbies;

    private final List<InProcessDirectory> servers;
    private String invite = "";
    private boolean draining;
    private boolean closed;

    public InProcessDirectory() {
        this(new TreeMap<>(), new ArrayList<>());
    }

    private InProcessDirectory(Map<String, Entry> lobbies, List<InProcessDirectory> servers) {
        this.lobbies = lobbies;
        this.servers = servers;
    }

    /** The same directory, for one more server in this process. */
    public InProcessDirectory forAnotherServer() {
        return new InProcessDirectory(lobbies, servers);
    }

    @Override
    public void open(String invite) {
        synchronized (lobbies) {
            this.invite = invite;
            servers.add(this);
        }
    }

    @Override
    public void onTakenOver(BiConsumer<String, String> listener) {
        // A server in the same process is never out of touch.
    }

    @Override
    public boolean shared() {
        return true;
    }

    @Override
    public void reserve(String code, Consumer<Boolean> answer) {
        boolean free;
        synchronized (lobbies) {
            free = lobbies.putIfAbsent(code, new Entry(this, null, LobbySummary.getDefaultInstance())) == null;
        }
        answer.accept(free);
    }

    @Override
    public void publish(LobbyRecord record, LobbySummary summary) {
        synchronized (lobbies) {
            if (owns(summary.getCode())) {
                lobbies.put(summary.getCode(), new Entry(this, record, summary));
            }
        }
    }

    @Override
    public void withdraw(String code) {
        synchronized (lobbies) {
            if (owns(code)) {
                lobbies.remove(code);
            }
        }
    }

    private boolean owns(String code) {
        Entry entry = lobbies.get(code);
        return !closed && entry != null && entry.owner().equals(this);
    }

    @Override
    public void locate(String code, Consumer<Location> answer) {
        answer.accept(find(code));
    }

    private Location find(String code) {
        synchronized (lobbies) {
            Entry entry = lobbies.get(code);
            if (entry == null) {
                return new Location.Nowhere();
            }
            if (!entry.owner().closed) {
                return owns(code) ? new Location.Here() : new Location.Elsewhere(entry.owner().invite);
            }
            if (entry.record() == null) {
                return new Location.Nowhere();
            }
            if (draining || closed) {
                return new Location.Unknown();
            }
            lobbies.put(code, new Entry(this, entry.record(), entry.summary()));
            return new Location.Adopted(entry.record());
        }
    }

    @Override
    public List<LobbySummary> listing() {
        synchronized (lobbies) {
            return lobbies.values().stream()
                    .filter(entry -> !entry.owner().closed && entry.record() != null)
                    .map(Entry::summary)
                    .filter(summary -> !summary.getSettings().getUnlisted())
                    .toList();
        }
    }

    @Override
    public List<ServerLoad> others() {
        synchronized (lobbies) {
            return servers.stream()
                    .filter(server -> !server.equals(this) && !server.draining)
                    .map(server -> new ServerLoad(server.invite, server.load()))
                    .sorted(Comparator.comparing(ServerLoad::invite))
                    .toList();
        }
    }

    private int load() {
        return ServerLoad.of(lobbies.values().stream()
                .filter(entry -> entry.owner().equals(this))
                .map(Entry::summary)
                .toList());
    }

    @Override
    public Optional<String> leastLoaded() {
        synchronized (lobbies) {
            return ServerLoad.lessLoadedThan(load(), draining, others());
        }
    }

    @Override
    public void drain() {
        synchronized (lobbies) {
            draining = true;
        }
    }

    @Override
    public void close() {
        synchronized (lobbies) {
            closed = true;
            servers.remove(this);
        }
    }
}
