package dev.rewound.admission;

import dev.rewound.lobby.Lobby;
import dev.rewound.lobby.LobbyRecords;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientAddress;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This server's lobbies and their latest summaries, which it passes on to the directory. On the server's home thread. */
final class LobbyRegistry {
    private record Entry(Lobby lobby, @Nullable ClientAddress creator, LobbySummary summary) {}

    private final LobbyServices services;
    private final Scheduler home;
    private final Supplier<Scheduler> loops;
    private final Map<String, Entry> byCode = new LinkedHashMap<>();
    private final List<Runnable> whenDrained = new ArrayList<>();
    private long drainMicros = Alarm.NEVER;
    private volatile LobbyServer.Census census = new LobbyServer.Census(0, 0, 0);

    LobbyRegistry(LobbyServices services, Scheduler home, Supplier<Scheduler> loops) {
        this.services = services;
        this.home = home;
        this.loops = loops;
    }

    /** For any thread. */
    LobbyServer.Census census() {
        return census;
    }

    Optional<Lobby> find(String code) {
        return Optional.ofNullable(byCode.get(code)).map(Entry::lobby);
    }

    Stream<LobbySummary> summaries() {
        return byCode.values().stream().map(Entry::summary);
    }

    boolean draining() {
        return drainMicros != Alarm.NEVER;
    }

    Optional<Refusal> refusalOfNewLobby(ClientAddress creator) {
        if (draining()) {
            return Optional.of(Refusals.of(Reason.SERVER_STOPPING));
        }
        if (byCode.size() >= Limits.LOBBIES) {
            return Optional.of(Refusals.of(Reason.LIMIT, "The server has no room for another lobby."));
        }
        if (!creator.loopback()
                && byCode.values().stream()
                                .filter(entry -> creator.equals(entry.creator()))
                                .count()
                        >= Limits.LOBBIES_PER_ADDRESS) {
            return Optional.of(Refusals.of(
                    Reason.LIMIT, "One address can have at most " + Limits.LOBBIES_PER_ADDRESS + " lobbies."));
        }
        return Optional.empty();
    }

    Lobby restore(LobbyRecord record, long nowMicros) {
        String game =
                services.options().rulesOf(record.getState().getGame()).game().name();
        Lobby lobby = open(LobbyRecords.restored(record, game, nowMicros), null);
        lobby.holdSeats(LobbyRecords.noticeOfRestoring(record));
        if (draining()) {
            lobby.drain(drainMicros);
        }
        return lobby;
    }

    Lobby open(LobbyRecord record, @Nullable ClientAddress creator) {
        String code = record.getState().getCode();
        Lobby lobby = new Lobby(record, loops.get(), services, new Lobby.Owner() {
            @Override
            public void changed(LobbyRecord changed) {
                home.post(now -> publish(changed));
            }

            @Override
            public void closed(boolean forGood) {
                home.post(now -> remove(code, forGood));
            }
        });
        put(code, new Entry(lobby, creator, LobbyRecords.summary(record.getState())));
        services.listener().lobbyOpened(code);
        return lobby;
    }

    void drain(long endMicros, Runnable done) {
        drainMicros = Math.min(drainMicros, endMicros);
        whenDrained.add(done);
        byCode.values().forEach(entry -> entry.lobby().drain(drainMicros));
        checkDrained();
    }

    private void publish(LobbyRecord record) {
        LobbySummary summary = LobbyRecords.summary(record.getState());
        Entry entry = byCode.get(summary.getCode());
        if (entry != null) {
            put(summary.getCode(), new Entry(entry.lobby(), entry.creator(), summary));
            services.directory().publish(record, summary);
        }
    }

    private void remove(String code, boolean forGood) {
        count(byCode.remove(code), -1);
        if (forGood) {
            services.directory().withdraw(code);
        }
        services.listener().lobbyClosed(code);
        checkDrained();
    }

    private void put(String code, Entry entry) {
        count(byCode.put(code, entry), -1);
        count(entry, 1);
    }

    private void count(@Nullable Entry entry, int sign) {
        if (entry != null) {
            LobbyServer.Census before = census;
            census = new LobbyServer.Census(
                    byCode.size(),
                    before.players() + sign * entry.summary().getPlayers(),
                    before.spectators() + sign * entry.summary().getSpectators());
        }
    }

    private void checkDrained() {
        while (byCode.isEmpty() && !whenDrained.isEmpty()) {
            whenDrained.remove(0).run();
        }
    }
}
