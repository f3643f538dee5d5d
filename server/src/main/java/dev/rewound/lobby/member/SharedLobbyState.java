package dev.rewound.lobby.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.game.LobbyRules;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.PhaseChange;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;

/** A lobby's state, which changes only by the events that its members get. On the lobby's thread. */
public final class SharedLobbyState {
    private final BiConsumer<LobbyState, LobbyEvent> observer;
    private final LobbyRules rules;
    private LobbyState state;

    /** The observer is given each event once it is applied, with the state before it. */
    public SharedLobbyState(LobbyState state, LobbyRules rules, BiConsumer<LobbyState, LobbyEvent> observer) {
        this.state = state;
        this.rules = rules;
        this.observer = observer;
    }

    public LobbyState state() {
        return state;
    }

    /** The rules of the lobby's game. */
    public LobbyRules rules() {
        return rules;
    }

    public LobbySettings settings() {
        return state.getSettings();
    }

    public Phase phase() {
        return state.getPhase();
    }

    /** Whether the lobby is on a map other than Lobby, or travel to one has been announced. */
    public boolean inMatch() {
        return !TravelUrl.isLobby(state.getWorld());
    }

    /** The team that one more player joins: the smallest, or 0 without teams. */
    public int smallestTeam() {
        return Team.in(state).stream()
                .map(Team::number)
                .min(Comparator.comparingLong(team -> seatsOn(team).size()))
                .orElse(0);
    }

    public Seat seat(int id) {
        return LobbyEvents.seat(state, id).orElseThrow();
    }

    /** Those whose seat is held count. */
    public List<Seat> players() {
        return state.getSeatsList().stream()
                .filter(seat -> !seat.getSpectator())
                .toList();
    }

    public List<Integer> seatsOn(int team) {
        return state.getSeatsList().stream()
                .filter(seat -> seat.getTeam() == team)
                .map(Seat::getId)
                .toList();
    }

    public TimerState timer(String name) {
        return LobbyEvents.timer(state, name);
    }

    /** The spectator delay, or 0. */
    public long delayMicros() {
        return SECONDS.toMicros(settings().getSpectatorDelaySeconds());
    }

    /** Whether the spectator delay applies to this member: a spectator, or a player who waits for the next match. */
    public boolean delays(Member member) {
        return member.spectator()
                || LobbyEvents.seat(state, member.id()).filter(Seat::getWaiting).isPresent();
    }

    public boolean isHost(Member member) {
        return state.getHost() == member.id();
    }

    public void publish(LobbyEvent.Builder change) {
        LobbyEvent event = change.build();
        LobbyState before = state;
        state = LobbyEvents.apply(before, event);
        observer.accept(before, event);
    }

    /** Like the other setters, it sends nothing if nothing changes. */
    public void setSettings(LobbySettings settings) {
        if (!settings.equals(settings())) {
            publish(LobbyEvent.newBuilder().setSettings(settings));
        }
    }

    public void setTimer(TimerState timer) {
        if (!timer.equals(timer(timer.getName()))) {
            publish(LobbyEvent.newBuilder().setTimer(timer));
        }
    }

    public void setHost(int seat) {
        if (seat != state.getHost()) {
            publish(LobbyEvent.newBuilder().setHost(seat));
        }
    }

    public void setPhase(Phase phase) {
        setPhase(phase, state.getNeedsReady(), state.getHeld());
    }

    public void setPhase(Phase phase, boolean needsReady, boolean held) {
        if (phase != state.getPhase() || needsReady != state.getNeedsReady() || held != state.getHeld()) {
            publish(LobbyEvent.newBuilder()
                    .setPhase(PhaseChange.newBuilder()
                            .setPhase(phase)
                            .setNeedsReady(needsReady)
                            .setHeld(held)));
        }
    }
}
