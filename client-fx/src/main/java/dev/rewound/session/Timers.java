package dev.rewound.session;

import dev.rewound.protocol.LobbyEvents;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TimerCommand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The timers that someone has asked a session for, kept in step with its lobby. */
final class Timers {
    private final Map<String, SyncedTimer> byName = new LinkedHashMap<>();
    private final LongSupplier serverMicros;
    private final Consumer<TimerCommand> commands;

    /** Replaced, never changed, since a listener may ask for another timer. */
    private List<SyncedTimer> all = List.of();

    Timers(LongSupplier serverMicros, Consumer<TimerCommand> commands) {
        this.serverMicros = serverMicros;
        this.commands = commands;
    }

    SyncedTimer named(String name, LobbyState lobby) {
        SyncedTimer timer = byName.get(name);
        if (timer == null) {
            timer = new SyncedTimer(name, serverMicros, commands);
            byName.put(name, timer);
            all = List.copyOf(byName.values());
            refresh(name, lobby);
        }
        return timer;
    }

    void refresh(String name, LobbyState lobby) {
        SyncedTimer timer = byName.get(name);
        if (timer != null) {
            timer.accept(LobbyEvents.timer(lobby, name));
        }
    }

    void refreshAll(LobbyState lobby) {
        all.forEach(timer -> refresh(timer.name(), lobby));
    }

    void advance() {
        all.forEach(SyncedTimer::advance);
    }

    long nextWakeMicros() {
        long next = TimerAnchors.NEVER;
        for (SyncedTimer timer : all) {
            next = Math.min(next, timer.nextWakeMicros());
        }
        return next;
    }
}
