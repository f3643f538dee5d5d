package dev.rewound.session;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.MapMaker;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.time.Alarm;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerState;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * A session's timers, kept in step with its lobby. Other members can make up names without end, so a blank timer lasts only as
 * long as its caller holds it. All of the lobby's timers run, asked for or not, so that the garbage collector has no say in when
 * the session wakes. Owned by the session's thread.
 */
final class SessionTimers {
    private final Map<String, SyncedTimer> byName =
            new MapMaker().concurrencyLevel(1).weakValues().makeMap();
    private final LongSupplier serverMicros;
    private final Consumer<TimerCommand> commands;

    /** Those that are not blank. Replaced, never changed, since a listener may ask for another timer. */
    private ImmutableSet<SyncedTimer> kept = ImmutableSet.of();

    SessionTimers(LongSupplier serverMicros, Consumer<TimerCommand> commands) {
        this.serverMicros = serverMicros;
        this.commands = commands;
    }

    SyncedTimer named(String name, LobbyState lobby) {
        SyncedTimer timer = byName.get(name);
        if (timer == null) {
            timer = new SyncedTimer(name, serverMicros, commands, this::keepUnlessBlank);
            byName.put(name, timer);
            accept(timer, LobbyEvents.timer(lobby, name));
        }
        return timer;
    }

    void refresh(String name, LobbyState lobby) {
        accept(named(name, lobby), LobbyEvents.timer(lobby, name));
    }

    void refreshAll(LobbyState lobby) {
        Set<String> names = new LinkedHashSet<>();
        kept.forEach(timer -> names.add(timer.name()));
        lobby.getTimersList().forEach(state -> names.add(state.getName()));
        names.forEach(name -> refresh(name, lobby));
    }

    /** For when the lobby or its server is left behind. */
    void endAll() {
        for (SyncedTimer timer : kept) {
            if (timer.state().getStatus() != TimerState.Status.NEVER_STARTED) {
                accept(timer, TimerAnchors.neverStarted(timer.name()));
            }
        }
    }

    void advance() {
        kept.forEach(SyncedTimer::advance);
    }

    long nextWakeMicros() {
        long next = Alarm.NEVER;
        for (SyncedTimer timer : kept) {
            next = Math.min(next, timer.nextWakeMicros());
        }
        return next;
    }

    private void accept(SyncedTimer timer, TimerState state) {
        timer.accept(state);
        keepUnlessBlank(timer);
    }

    private void keepUnlessBlank(SyncedTimer timer) {
        if (timer.blank() == kept.contains(timer)) {
            Set<SyncedTimer> next = new LinkedHashSet<>(kept);
            if (!next.remove(timer)) {
                next.add(timer);
            }
            kept = ImmutableSet.copyOf(next);
        }
    }
}
