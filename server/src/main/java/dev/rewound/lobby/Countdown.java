package dev.rewound.lobby;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TimerNames;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.time.Alarm;
import dev.rewound.time.Ticks;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import java.util.List;

/**
 * Counts down while enough players are in. At its last second it commits, by announcing travel for its zero; from then
 * on nothing stops it. On the lobby's thread.
 */
final class Countdown {
    private static final String NAME = TimerNames.COUNTDOWN;

    private final SharedLobbyState shared;
    private final LobbyTimers timers;
    private final Travel travel;

    /** Started by the host, so it needs neither players nor their Ready. */
    private boolean ordered;

    Countdown(SharedLobbyState shared, LobbyTimers timers, Travel travel) {
        this.shared = shared;
        this.timers = timers;
        this.travel = travel;
    }

    /** The host's timer commands mean what the host's controls do. */
    void command(Action action, long nowMicros) {
        switch (action) {
            case PAUSE -> hold(true, nowMicros);
            case RESUME -> hold(false, nowMicros);
            case COMPLETE -> startNow(nowMicros);
            case STOP -> {
                hold(true, nowMicros);
                cancel(nowMicros);
            }
            case START -> {
                if (!timers.active(NAME)) {
                    order(lengthMicros(), nowMicros);
                }
            }
            case UNRECOGNIZED -> {}
        }
    }

    void hold(boolean held, long nowMicros) {
        if (held && committed()) {
            throw Refusals.notAllowed("The last second of the countdown cannot be held.");
        }
        shared.setPhase(shared.phase(), shared.state().getNeedsReady(), held);
        TimerState timer = shared.timer(NAME);
        shared.setTimer(held ? TimerAnchors.pause(timer, nowMicros) : TimerAnchors.resume(timer, nowMicros));
    }

    void startNow(long nowMicros) {
        if (!committed()) {
            order(Ticks.LEAD_MICROS, nowMicros);
        }
    }

    void readyWithdrawn(long nowMicros) {
        if (shared.state().getNeedsReady() && !ordered) {
            cancel(nowMicros);
        }
    }

    void waitForReadyChanged() {
        if (!shared.inMatch()) {
            shared.setPhase(
                    shared.phase(),
                    shared.settings().getWaitForReady(),
                    shared.state().getHeld());
        }
    }

    void lengthChanged(long nowMicros) {
        if (shared.phase() == Phase.COUNTDOWN) {
            begin(lengthMicros(), nowMicros);
        }
    }

    void commitIfDue(long nowMicros) {
        if (nowMicros >= commitMicros()) {
            long zeroMicros = TimerAnchors.endMicros(shared.timer(NAME));
            travel.go(TravelUrl.parse(shared.settings().getMap()), zeroMicros, true, false);
        }
    }

    /** Starts, cancels or commits as the lobby now stands, and says when to look again. */
    long review(long nowMicros) {
        List<Seat> present =
                shared.players().stream().filter(Seat::getConnected).toList();
        boolean enough = present.size() >= shared.settings().getPlayersNeeded();
        boolean ready = !shared.state().getNeedsReady() || present.stream().allMatch(Seat::getReady);
        if ((!enough || (!ready && shared.settings().getWaitForReady())) && !ordered) {
            cancel(nowMicros);
        }
        if (shared.phase() == Phase.WAITING && enough && ready) {
            long arrivalMicros = shared.state().getWorld().getStartMicros();
            if (nowMicros < arrivalMicros) {
                return arrivalMicros;
            }
            ordered = false;
            begin(lengthMicros(), nowMicros);
        }
        commitIfDue(nowMicros);
        return commitMicros();
    }

    private void order(long lengthMicros, long nowMicros) {
        if (shared.phase() != Phase.WAITING && shared.phase() != Phase.COUNTDOWN) {
            throw Refusals.badRequest("A match is already under way.");
        }
        ordered = true;
        shared.setPhase(Phase.COUNTDOWN, shared.state().getNeedsReady(), false);
        begin(lengthMicros, nowMicros);
    }

    private void begin(long lengthMicros, long nowMicros) {
        timers.restart(NAME, lengthMicros, nowMicros);
        shared.setPhase(Phase.COUNTDOWN);
        hold(shared.state().getHeld(), nowMicros);
    }

    private void cancel(long nowMicros) {
        if (shared.phase() == Phase.COUNTDOWN) {
            timers.stop(NAME, nowMicros);
            shared.setPhase(Phase.WAITING);
        }
    }

    private boolean committed() {
        return shared.phase() != Phase.COUNTDOWN && timers.active(NAME);
    }

    private long commitMicros() {
        long zeroMicros = TimerAnchors.endMicros(shared.timer(NAME));
        return shared.phase() != Phase.COUNTDOWN || zeroMicros == Alarm.NEVER
                ? Alarm.NEVER
                : zeroMicros - Ticks.LEAD_MICROS;
    }

    private long lengthMicros() {
        return SECONDS.toMicros(shared.settings().getCountdownSeconds());
    }
}
