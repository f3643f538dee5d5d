package dev.rewound.protocol;

import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SeatPings;
import dev.rewound.v1.SeatRole;
import dev.rewound.v1.SeatTeams;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import java.util.Optional;
import java.util.function.Consumer;

/** The one way that a lobby's state changes. Server and clients apply the same events, so they cannot disagree. */
public final class LobbyEvents {
    private LobbyEvents() {}

    /** An event about a seat that is gone, or of a kind that this version does not know, changes nothing. */
    public static LobbyState apply(LobbyState state, LobbyEvent event) {
        LobbyState.Builder next = state.toBuilder();
        switch (event.getKindCase()) {
            case JOINED -> next.addSeats(event.getJoined());
            case LEFT -> seatIndex(state, event.getLeft()).ifPresent(next::removeSeats);
            case SKIN ->
                edit(
                        next,
                        state,
                        event.getSkin().getSeat(),
                        seat -> seat.setSkin(event.getSkin().getSkin()));
            case READY ->
                edit(
                        next,
                        state,
                        event.getReady().getSeat(),
                        seat -> seat.setReady(event.getReady().getValue()));
            case CONNECTED ->
                edit(
                        next,
                        state,
                        event.getConnected().getSeat(),
                        seat -> seat.setConnected(event.getConnected().getValue()));
            case HOST -> next.setHost(event.getHost());
            case CODE -> next.setCode(event.getCode());
            case SETTINGS -> next.setSettings(event.getSettings());
            case PHASE ->
                next.setPhase(event.getPhase().getPhase())
                        .setNeedsReady(event.getPhase().getNeedsReady())
                        .setHeld(event.getPhase().getHeld());
            case TRAVEL -> travel(next, event.getTravel());
            case TIMER -> {
                TimerState timer = event.getTimer();
                timerIndex(state, timer.getName())
                        .ifPresentOrElse(index -> next.setTimers(index, timer), () -> next.addTimers(timer));
            }
            case TIMER_REMOVED -> timerIndex(state, event.getTimerRemoved()).ifPresent(next::removeTimers);
            case KILL -> {
                return Scores.after(state, event.getKill());
            }
            case TEAMS -> teams(next, state, event.getTeams());
            case ROLE -> edit(next, state, event.getRole().getSeat(), seat -> role(seat, event.getRole()));
            case MATCH_END ->
                next.setResult(event.getMatchEnd().getResult())
                        .setTally(event.getMatchEnd().getTally());
            case TALLY_RESET -> next.clearTally();
            case BANNED -> next.addBanned(event.getBanned());
            case UNBANNED ->
                next.clearBanned()
                        .addAllBanned(state.getBannedList().stream()
                                .filter(banned -> banned.getSeat() != event.getUnbanned())
                                .toList());
            case PINGS -> pings(next, state, event.getPings());
            case CHAT, ANNOUNCEMENT, KIND_NOT_SET -> {
                return state;
            }
        }
        return next.build();
    }

    public static Optional<Seat> seat(LobbyState state, int id) {
        return seatIndex(state, id).map(state::getSeats);
    }

    /** Whether a seat plays in the current match: it neither watches nor waits for the next. */
    public static boolean takesPart(Seat seat) {
        return !seat.getSpectator() && !seat.getWaiting();
    }

    /** The timer's state, which is NEVER_STARTED if the lobby has none of that name. */
    public static TimerState timer(LobbyState state, String name) {
        return timerIndex(state, name).map(state::getTimers).orElseGet(() -> TimerAnchors.neverStarted(name));
    }

    /** The last match's scores stay for as long as the lobby is on the Lobby map. */
    public static boolean clearsScores(World destination) {
        return !TravelUrl.isLobby(destination);
    }

    private static void travel(LobbyState.Builder next, World world) {
        boolean clearsScores = clearsScores(world);
        next.setWorld(world);
        if (clearsScores) {
            next.clearTeamKills();
            Team.first(world.getTeams()).forEach(team -> next.addTeamKills(0));
        }
        for (int i = 0; i < next.getSeatsCount(); i++) {
            Seat.Builder seat = next.getSeats(i).toBuilder();
            seat.setReady(seat.getBot());
            next.setSeats(i, clearsScores ? seat.clearKills().clearDeaths().clearWaiting() : seat);
        }
    }

    private static void teams(LobbyState.Builder next, LobbyState state, SeatTeams teams) {
        for (int i = 0; i < Math.min(teams.getSeatsCount(), teams.getTeamsCount()); i++) {
            int team = teams.getTeams(i);
            edit(next, state, teams.getSeats(i), seat -> seat.setTeam(team));
        }
    }

    private static void role(Seat.Builder seat, SeatRole role) {
        seat.setSpectator(role.getSpectator())
                .setSwitching(role.getSwitching())
                .setWaiting(role.getWaiting())
                .setTeam(role.getTeam())
                .setReady(seat.getBot());
    }

    private static void pings(LobbyState.Builder next, LobbyState state, SeatPings pings) {
        for (int i = 0; i < Math.min(pings.getSeatsCount(), pings.getPingsMsCount()); i++) {
            int pingMs = pings.getPingsMs(i);
            edit(next, state, pings.getSeats(i), seat -> seat.setPingMs(pingMs));
        }
    }

    private static void edit(LobbyState.Builder next, LobbyState state, int id, Consumer<Seat.Builder> change) {
        seatIndex(state, id).ifPresent(index -> {
            Seat.Builder seat = next.getSeats(index).toBuilder();
            change.accept(seat);
            next.setSeats(index, seat);
        });
    }

    private static Optional<Integer> seatIndex(LobbyState state, int id) {
        for (int i = 0; i < state.getSeatsCount(); i++) {
            if (state.getSeats(i).getId() == id) {
                return Optional.of(i);
            }
        }
        return Optional.empty();
    }

    private static Optional<Integer> timerIndex(LobbyState state, String name) {
        for (int i = 0; i < state.getTimersCount(); i++) {
            if (state.getTimers(i).getName().equals(name)) {
                return Optional.of(i);
            }
        }
        return Optional.empty();
    }
}
