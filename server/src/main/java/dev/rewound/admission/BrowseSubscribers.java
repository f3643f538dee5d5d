package dev.rewound.admission;

import dev.rewound.directory.Directory;
import dev.rewound.protocol.Limits;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySummary;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Keeps lobby browsers current, and sleeps while there are none. On the server's home thread. */
final class BrowseSubscribers {
    private static final long PERIOD_MICROS = 500_000;

    private final Directory directory;
    private final Alarm alarm;
    private final Set<Consumer<LobbyList>> watchers = new LinkedHashSet<>();
    private LobbyList shown = LobbyList.getDefaultInstance();

    BrowseSubscribers(Directory directory, Scheduler home) {
        this.directory = directory;
        this.alarm = new Alarm(home, this::refresh);
    }

    void add(Consumer<LobbyList> watcher, long nowMicros) {
        if (watchers.isEmpty()) {
            shown = busiest();
        }
        watchers.add(watcher);
        alarm.ringBy(nowMicros + PERIOD_MICROS);
        watcher.accept(shown);
    }

    void remove(Consumer<LobbyList> watcher) {
        watchers.remove(watcher);
    }

    private void refresh(long nowMicros) {
        if (watchers.isEmpty()) {
            return;
        }
        alarm.ringBy(nowMicros + PERIOD_MICROS);
        LobbyList list = busiest();
        if (!list.equals(shown)) {
            shown = list;
            watchers.forEach(watcher -> watcher.accept(list));
        }
    }

    private LobbyList busiest() {
        return LobbyList.newBuilder()
                .addAllLobbies(directory.listing().stream()
                        .sorted(Comparator.comparingInt(LobbySummary::getPlayers)
                                .reversed())
                        .limit(Limits.LISTED_LOBBIES)
                        .toList())
                .build();
    }
}
