package dev.rewound.admission;

import com.google.common.collect.EvictingQueue;
import dev.rewound.lobby.Lobby;
import dev.rewound.lobby.LobbyRecords;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientAddress;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.protocol.Refusals;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This server's lobbies and their latest summaries, which it passes on to the directory. On the server's home thread. */
final class LobbyRegistry {
    /** A member who was away for more changes of code than this cannot resume. */
    private static final int FORMER_CODES = 8;

    private final LobbyServices services;
    private final Scheduler home;
    private final Supplier<Scheduler> loops;
    private final Map<String, Entry> byCode = new ConcurrentSkipListMap<>();
    private final List<Runnable> whenDrained = new ArrayList<>();
    private long drainMicros = Alarm.NEVER;

    LobbyRegistry(LobbyServices services, Scheduler home, Supplier<Scheduler> loops) {
        this.services = services;
        this.home = home;
        this.loops = loops;
    }

    /** For any thread. */
    LobbyServer.Census census() {
        List<LobbySummary> all = summaries().toList();
        return new LobbyServer.Census(
                all.size(),
                all.stream().mapToInt(LobbySummary::getPlayers).sum(),
                all.stream().mapToInt(LobbySummary::getSpectators).sum());
    }

    Optional<Lobby> find(String code) {
        return Optional.ofNullable(byCode.get(code)).map(entry -> entry.lobby);
    }

    /** The lobby that had this code until it was made private. */
    Optional<Lobby> findByFormerCode(String code) {
        return byCode.values().stream()
                .filter(entry -> entry.formerCodes.contains(code))
                .findFirst()
                .map(entry -> entry.lobby);
    }

    /** Takes this code in the directory, or a random one if it is in use, and answers on the home thread. */
    void reserve(String code, ObjLongConsumer<String> reserved) {
        services.directory()
                .reserve(
                        code,
                        free -> home.post(now -> {
                            if (free) {
                                reserved.accept(code, now);
                            } else {
                                reserve(LobbyCodes.random(services.random()), reserved);
                            }
                        }));
    }

    Stream<LobbySummary> summaries() {
        return byCode.values().stream().map(entry -> entry.summary);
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
                                .filter(entry -> creator.equals(entry.creator))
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
        Entry entry = new Entry(record, creator);
        byCode.put(entry.code(), entry);
        services.listener().lobbyOpened(entry.code());
        return entry.lobby;
    }

    void drain(long endMicros, Runnable done) {
        drainMicros = Math.min(drainMicros, endMicros);
        whenDrained.add(done);
        byCode.values().forEach(entry -> entry.lobby.drain(drainMicros));
        checkDrained();
    }

    private void checkDrained() {
        while (byCode.isEmpty() && !whenDrained.isEmpty()) {
            whenDrained.remove(0).run();
        }
    }

    /** One lobby, which calls it on its own loop. */
    private final class Entry implements Lobby.Owner {
        final Lobby lobby;
        final @Nullable ClientAddress creator;
        final Queue<String> formerCodes = EvictingQueue.create(FORMER_CODES);
        volatile LobbySummary summary;

        Entry(LobbyRecord record, @Nullable ClientAddress creator) {
            this.creator = creator;
            summary = LobbyRecords.summary(record.getState());
            lobby = new Lobby(record, loops.get(), services, this);
        }

        String code() {
            return summary.getCode();
        }

        @Override
        public void changed(LobbyRecord record) {
            home.post(now -> {
                // A record under a former code is followed by one under the present code.
                if (record.getState().getCode().equals(code())) {
                    summary = LobbyRecords.summary(record.getState());
                    services.directory().publish(record, summary);
                }
            });
        }

        @Override
        public void madePrivate() {
            reserve(LobbyCodes.random(services.random()), (code, now) -> changeCode(code));
        }

        private void changeCode(String newCode) {
            if (!byCode.remove(code(), this)) {
                // The lobby has closed meanwhile.
                services.directory().withdraw(newCode);
                return;
            }
            formerCodes.add(code());
            services.directory().withdraw(code());
            // The summary may still say that it is public, which would lead quick joins to the new code.
            summary = summary.toBuilder()
                    .setCode(newCode)
                    .setSettings(summary.getSettings().toBuilder().setUnlisted(true))
                    .build();
            byCode.put(newCode, this);
            lobby.setCode(newCode);
        }

        @Override
        public void closed(boolean forGood) {
            home.post(now -> {
                byCode.remove(code());
                if (forGood) {
                    services.directory().withdraw(code());
                }
                services.listener().lobbyClosed(code());
                checkDrained();
            });
        }
    }
}
