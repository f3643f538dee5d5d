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

    private final SharedLobbyState ledger;
    private final LobbyTimers timers;
    private final Travel travel;

    /** Started by the host, so it needs neither players nor their Ready. */
    private boolean ordered;

    Countdown(SharedLobbyState ledger, LobbyTimers timers, Travel travel) {
        this.ledger = ledger;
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
        ledger.setPhase(ledger.phase(), ledger.state().getNeedsReady(), held);
        TimerState timer = ledger.timer(NAME);
        ledger.setTimer(held ? TimerAnchors.pause(timer, nowMicros) : TimerAnchors.resume(timer, nowMicros));
    }

    void startNow(long nowMicros) {
        if (!committed()) {
            order(Ticks.LEAD_MICROS, nowMicros);
        }
    }

    void readyWithdrawn(long nowMicros) {
        if (ledger.state().getNeedsReady() && !ordered) {
            cancel(nowMicros);
        }
    }

    void lengthChanged(long nowMicros) {
        if (ledger.phase() == Phase.COUNTDOWN) {
            begin(lengthMicros(), nowMicros);
        }
    }

    void commitIfDue(long nowMicros) {
        if (nowMicros >= commitMicros()) {
            long zeroMicros = TimerAnchors.endMicros(ledger.timer(NAME));
            travel.go(TravelUrl.parse(ledger.settings().getMap()), zeroMicros, true, false);
        }
    }

    /** Starts, cancels or commits as the lobby now stands, and says when to look again. */
    long review(long nowMicros) {
        List<Seat> present =
                ledger.players().stream().filter(Seat::getConnected).toList();
        boolean enough = present.size() >= ledger.settings().getPlayersNeeded();
        if (!enough && !ordered) {
            cancel(nowMicros);
        }
        boolean ready = !ledger.state().getNeedsReady() || present.stream().allMatch(Seat::getReady);
        if (ledger.phase() == Phase.WAITING && enough && ready) {
            long arrivalMicros = ledger.state().getWorld().getStartMicros();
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
        if (ledger.phase() != Phase.WAITING && ledger.phase() != Phase.COUNTDOWN) {
            throw Refusals.badRequest("A match is already under way.");
        }
        ordered = true;
        ledger.setPhase(Phase.COUNTDOWN, ledger.state().getNeedsReady(), false);
        begin(lengthMicros, nowMicros);
    }

    private void begin(long lengthMicros, long nowMicros) {
        timers.restart(NAME, lengthMicros, nowMicros);
        ledger.setPhase(Phase.COUNTDOWN);
        hold(ledger.state().getHeld(), nowMicros);
    }

    private void cancel(long nowMicros) {
        if (ledger.phase() == Phase.COUNTDOWN) {
            timers.stop(NAME, nowMicros);
            ledger.setPhase(Phase.WAITING);
        }
    }

    private boolean committed() {
        return ledger.phase() != Phase.COUNTDOWN && timers.active(NAME);
    }

    private long commitMicros() {
        long zeroMicros = TimerAnchors.endMicros(ledger.timer(NAME));
        return ledger.phase() != Phase.COUNTDOWN || zeroMicros == TimerAnchors.NEVER
                ? Alarm.NEVER
                : zeroMicros - Ticks.LEAD_MICROS;
    }

    private long lengthMicros() {
        return SECONDS.toMicros(ledger.settings().getCountdownSeconds());
    }
}
