package dev.rewound.lobby;

import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TimerNames;
import dev.rewound.time.Alarm;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import java.util.List;

/** A lobby's timers: its own, and the named ones that members start. On the lobby's thread. */
record LobbyTimers(SharedLobbyState shared) {

    boolean active(String name) {
        return TimerAnchors.isActive(shared.timer(name));
    }

    /** Begins a new run of one of the lobby's own timers, whatever it was doing. */
    void restart(String name, long durationMicros, long startMicros) {
        TimerState stopped = TimerAnchors.stop(shared.timer(name), startMicros);
        shared.setTimer(TimerAnchors.start(stopped, durationMicros, 0, "", startMicros));
    }

    void stop(String name, long nowMicros) {
        shared.setTimer(TimerAnchors.stop(shared.timer(name), nowMicros));
    }

    /** Carries out a command on any timer but the countdown. The caller has checked the right to the lobby's own. */
    void command(Member member, TimerCommand command, long nowMicros) {
        String name = command.getName();
        checkName(name);
        TimerState timer = shared.timer(name);
        TimerState next = TimerAnchors.apply(
                timer, command, member.id(), shared.seat(member.id()).getName(), nowMicros);
        if (next.equals(timer)) {
            return;
        }
        boolean reserved = TimerNames.reserved(name);
        if (command.getAction() == Action.START) {
            if (reserved) {
                throw Refusals.notAllowed("The lobby starts that timer by itself.");
            }
            makeRoom(member, timer);
        } else if (!reserved && timer.getOwner() != member.id()) {
            checkRate(member, command.getAction(), nowMicros);
        }
        shared.setTimer(next);
    }

    /** Completes the timers that are due. */
    void review(long nowMicros) {
        for (TimerState timer : shared.state().getTimersList()) {
            if (nowMicros >= TimerAnchors.endMicros(timer)) {
                shared.setTimer(TimerAnchors.complete(timer, nowMicros));
            }
        }
    }

    long nextEndMicros() {
        return shared.state().getTimersList().stream()
                .mapToLong(TimerAnchors::endMicros)
                .min()
                .orElse(Alarm.NEVER);
    }

    private static void checkName(String name) {
        Limits.checkLength("A timer's name", name, Limits.TIMER_NAME_LENGTH);
        if (name.isEmpty() || !name.equals(Names.clean(name))) {
            throw Refusals.badRequest("A timer's name must be one visible line, with no space at either end.");
        }
    }

    private static void checkRate(Member member, Action action, long nowMicros) {
        if ((action == Action.PAUSE && !member.pauses.take(nowMicros))
                || (action == Action.RESUME && !member.resumes.take(nowMicros))) {
            throw Refusals.limit("Only a timer's owner can pause or resume it more than twice a second.");
        }
    }

    private void makeRoom(Member member, TimerState toStart) {
        List<TimerState> named = shared.state().getTimersList().stream()
                .filter(timer -> !TimerNames.reserved(timer.getName()))
                .toList();
        if (named.stream()
                        .filter(timer -> timer.getOwner() == member.id() && TimerAnchors.isActive(timer))
                        .count()
                >= Limits.TIMERS_PER_SEAT) {
            throw Refusals.limit("You can have at most " + Limits.TIMERS_PER_SEAT + " timers under way.");
        }
        if (named.size() >= Limits.TIMERS && !named.contains(toStart)) {
            TimerState ended = named.stream()
                    .filter(timer -> !TimerAnchors.isActive(timer))
                    .findFirst()
                    .orElseThrow(
                            () -> Refusals.limit("A lobby can have at most " + Limits.TIMERS + " timers under way."));
            shared.publish(LobbyEvent.newBuilder().setTimerRemoved(ended.getName()));
        }
    }
}
