package dev.rewound.session;

import com.google.common.math.LongMath;
import dev.rewound.time.Alarm;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * A named timer that reads the same for everyone in a lobby. It holds the server's anchor and reads it by the estimate
 * of server time, so nothing is sent while it runs. Commands take effect when the server answers. Owned by its
 * session's thread.
 */
public final class SyncedTimer {
    private static final long UPDATE_MICROS = 250_000;

    private final LongSupplier serverMicros;
    private final Consumer<TimerCommand> commands;
    private final Consumer<SyncedTimer> listenersChanged;
    private final List<TimerListener> listeners = new CopyOnWriteArrayList<>();
    private TimerState state;
    private boolean endHeard = true;
    private long latestMicros = Long.MIN_VALUE;
    private long shownElapsedMicros;
    private long lastElapsedMicros;
    private long nextUpdateMicros = Alarm.NEVER;

    SyncedTimer(
            String name,
            LongSupplier serverMicros,
            Consumer<TimerCommand> commands,
            Consumer<SyncedTimer> listenersChanged) {
        this.listenersChanged = listenersChanged;
        this.serverMicros = serverMicros;
        this.commands = commands;
        state = TimerAnchors.neverStarted(name);
    }

    /** A listener that comes in the middle of a run hears started at once, then paused if it is. */
    public void addListener(TimerListener listener) {
        listeners.add(listener);
        listenersChanged.accept(this);
        if (!endHeard) {
            listener.started(this);
            if (state.getStatus() == Status.PAUSED) {
                listener.paused(this);
            }
        }
    }

    public void removeListener(TimerListener listener) {
        listeners.remove(listener);
        listenersChanged.accept(this);
    }

    /** Counts up without end if the duration is zero or negative. Does nothing to a run under way. */
    public void start(Duration duration) {
        send(Action.START, TimeUnit.MICROSECONDS.convert(duration));
    }

    public void stop() {
        send(Action.STOP, 0);
    }

    public void complete() {
        send(Action.COMPLETE, 0);
    }

    public void pause() {
        send(Action.PAUSE, 0);
    }

    public void resume() {
        send(Action.RESUME, 0);
    }

    public String name() {
        return state.getName();
    }

    /** The state that the server last sent, which names the owner. */
    public TimerState state() {
        return state;
    }

    /** The server's status, except that it turns to completed at zero without waiting for the server. */
    public Status status() {
        return TimerAnchors.settle(state, nowMicros()).getStatus();
    }

    public long elapsedMillis() {
        return elapsedMicros() / 1000;
    }

    public double elapsedSeconds() {
        return elapsedMicros() / 1e6;
    }

    public long remainingMillis() {
        return ceilMillis(remainingMicros());
    }

    public double remainingSeconds() {
        return remainingMicros() / 1e6;
    }

    /** The elapsed time at the last {@link TimerListener#updated}. */
    public long lastElapsedMillis() {
        return lastElapsedMicros / 1000;
    }

    /**
     * What to put on screen: the remaining time, or the elapsed time of a timer without end. Word of a pause arrives
     * late, which sets elapsed and remaining back to the server's value. This waits for them instead, so it never runs
     * backwards within a run.
     */
    public long shownMillis() {
        shownElapsedMicros = Math.max(shownElapsedMicros, elapsedMicros());
        if (state.getDurationMicros() <= 0) {
            return shownElapsedMicros / 1000;
        }
        return ceilMillis(Math.min(remainingMicros(), state.getDurationMicros() - shownElapsedMicros));
    }

    /** Takes a state from the server. A timer that the server no longer has is given as never started. */
    void accept(TimerState next) {
        TimerState previous = state;
        // Run numbers begin again when the server has dropped an ended timer while this client was away.
        boolean newRun =
                next.getRun() != previous.getRun() || (TimerAnchors.isActive(next) && !TimerAnchors.isActive(previous));
        state = next;
        if (!next.equals(previous)) {
            latestMicros = Long.MIN_VALUE;
        }
        if (newRun) {
            shownElapsedMicros = 0;
        }
        tell(TimerListener::stateReceived);
        if (next.equals(previous)) {
            return;
        }
        if (newRun && TimerAnchors.isActive(next)) {
            endHeard = false;
            tell(TimerListener::started);
        }
        tellChange(!newRun && previous.getStatus() == Status.PAUSED);
        update();
    }

    /** Whether it has neither a state nor a listener, and so is no different from a new one. */
    boolean blank() {
        return state.getStatus() == Status.NEVER_STARTED && listeners.isEmpty();
    }

    /** Tells the listeners what has fallen due. However late it is called, they hear one update. */
    void advance() {
        if (nowMicros() >= nextWakeMicros()) {
            update();
        }
    }

    /** The server time at which to call {@link #advance}, or {@link Alarm#NEVER}. */
    long nextWakeMicros() {
        return nextUpdateMicros;
    }

    private void tellChange(boolean wasPaused) {
        if (TimerAnchors.isActive(state)) {
            if (wasPaused != (state.getStatus() == Status.PAUSED)) {
                tell(wasPaused ? TimerListener::resumed : TimerListener::paused);
            }
        } else if (!endHeard) {
            endHeard = true;
            tell(state.getStatus() == Status.COMPLETED ? TimerListener::completed : TimerListener::stopped);
        }
    }

    private void update() {
        long now = nowMicros();
        Status status = TimerAnchors.settle(state, now).getStatus();
        lastElapsedMicros = TimerAnchors.elapsedMicros(state, now);
        long untilStep = UPDATE_MICROS - lastElapsedMicros % UPDATE_MICROS;
        nextUpdateMicros = status == Status.RUNNING
                ? Math.min(LongMath.saturatedAdd(now, untilStep), TimerAnchors.endMicros(state))
                : Alarm.NEVER;
        if (status == Status.COMPLETED && !endHeard) {
            endHeard = true;
            tell(TimerListener::completed);
        }
        tell(TimerListener::updated);
    }

    private long elapsedMicros() {
        return TimerAnchors.elapsedMicros(state, nowMicros());
    }

    private long remainingMicros() {
        return TimerAnchors.remainingMicros(state, nowMicros());
    }

    /** The estimate may step back while it converges; the timer then holds still until it has caught up. */
    private long nowMicros() {
        latestMicros = Math.max(latestMicros, serverMicros.getAsLong());
        return latestMicros;
    }

    private void send(Action action, long durationMicros) {
        commands.accept(TimerCommand.newBuilder()
                .setName(name())
                .setAction(action)
                .setDurationMicros(durationMicros)
                .build());
    }

    private void tell(BiConsumer<TimerListener, SyncedTimer> event) {
        listeners.forEach(listener -> event.accept(listener, this));
    }

    /** Rounded up, so that zero is never shown before the end. */
    private static long ceilMillis(long micros) {
        return -Math.floorDiv(-micros, 1000);
    }
}
