package dev.rewound.lobby;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.lobby.match.MatchRunner;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.member.Teams;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Protocol;
import dev.rewound.protocol.RateLimit;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TimerNames;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.time.Alarm;
import dev.rewound.time.Ticks;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.TravelOrder;
import dev.rewound.v1.World;

/** Takes everyone from one map to the next: by the countdown, by the host's order, or back to Lobby. On the lobby's thread. */
final class Travel {
    private final SharedLobbyState shared;
    private final LobbyTimers timers;
    private final Members members;
    private final Seats seats;
    private final MatchRunner matches;
    private final RoleSwitches roles;
    private final Teams teams;
    private final RateLimit orders = new RateLimit(Limits.TRAVEL);
    private TravelUrl url = TravelUrl.LOBBY;
    private boolean someoneLeft;

    Travel(
            SharedLobbyState shared,
            LobbyTimers timers,
            Members members,
            Seats seats,
            MatchRunner matches,
            RoleSwitches roles,
            Teams teams) {
        this.shared = shared;
        this.timers = timers;
        this.members = members;
        this.seats = seats;
        this.matches = matches;
        this.roles = roles;
        this.teams = teams;
    }

    void order(TravelOrder order, long nowMicros) {
        // Whatever can refuse the order comes before anything changes.
        TravelUrl target = shared.rules().destination(shared.state(), order.getUrl(), order.getAbsolute());
        if (!orders.take(nowMicros)) {
            throw Refusals.limit("The lobby is changing map too often; wait a moment.");
        }
        if (shared.phase() == Phase.COUNTDOWN) {
            timers.stop(TimerNames.COUNTDOWN, nowMicros);
        }
        boolean needsReady = !url.isLobby() || shared.state().getNeedsReady();
        go(target, nowMicros + Ticks.LEAD_MICROS, !order.getReconnect(), needsReady);
        if (order.getReconnect()) {
            members.all().stream()
                    .filter(member -> member.connection() != null)
                    .forEach(member -> seats.hold(member, ServerMessages.goodbye(Reason.RECONNECT), nowMicros));
        }
    }

    /** Announces the next map. {@code needsReady} is for the countdown that follows on the Lobby map. */
    void go(TravelUrl target, long startMicros, boolean seamless, boolean needsReady) {
        long announcedMicros = startMicros - Ticks.LEAD_MICROS;
        timers.stop(TimerNames.MATCH, announcedMicros);
        timers.stop(TimerNames.RESULTS, announcedMicros);
        matches.end();
        url = target;
        boolean toLobbyMap = target.isLobby();
        LobbySettings rules = shared.rules().on(target, shared.settings());
        World.Builder world = World.newBuilder()
                .setGeneration(shared.state().getWorld().getGeneration() + 1)
                .setUrl(target.toString())
                .setStartMicros(startMicros)
                .setSeamless(seamless);
        if (!toLobbyMap) {
            roles.carryOutPending(announcedMicros);
            teams.prepare(rules.getTeams());
            world.setTeams(rules.getTeams())
                    .setFriendlyFire(rules.getTeams() > 0 && rules.getFriendlyFire())
                    .setKillLimit(rules.getKillLimit())
                    .setRule(rules.getRule())
                    .setRewindWindowMs(rules.getRewindWindowMs());
        }
        someoneLeft = false;
        shared.publish(LobbyEvent.newBuilder().setTravel(world));
        shared.setPhase(
                toLobbyMap ? Phase.WAITING : Phase.PLAYING,
                toLobbyMap && (needsReady || shared.settings().getWaitForReady()),
                toLobbyMap && shared.state().getHeld());
        if (!toLobbyMap) {
            if (timed()) {
                timers.restart(TimerNames.MATCH, SECONDS.toMicros(rules.getMatchSeconds()), startMicros);
            }
            matches.begin(rules);
        }
    }

    /** A match ends for too few players only after one has left or begun to watch, since the host may start it with few. */
    void observe(LobbyState before, LobbyEvent event) {
        if (event.hasLeft() || event.getRole().getSpectator()) {
            int seat = event.hasLeft() ? event.getLeft() : event.getRole().getSeat();
            someoneLeft |= LobbyEvents.seat(before, seat)
                    .filter(LobbyEvents::takesPart)
                    .isPresent();
        }
    }

    /** Ends a match that is over or short of players, and the results after it. Says when to look again. */
    long review(long nowMicros) {
        long startMicros = shared.state().getWorld().getStartMicros();
        if (url.isLobby()) {
            return Alarm.NEVER;
        }
        if (nowMicros < startMicros) {
            return startMicros;
        }
        if (shared.phase() == Phase.RESULTS) {
            if (!timers.active(TimerNames.RESULTS)) {
                returnToLobbyMap(true, nowMicros);
            }
        } else if (matches.endRequested() || (timed() && !timers.active(TimerNames.MATCH))) {
            if (timers.active(TimerNames.MATCH)) {
                shared.setTimer(TimerAnchors.complete(shared.timer(TimerNames.MATCH), nowMicros));
            }
            matches.finish();
            timers.restart(TimerNames.RESULTS, Protocol.RESULTS_MICROS, nowMicros);
            shared.setPhase(Phase.RESULTS);
        } else if (timed() && someoneLeft && playing() < shared.settings().getPlayersNeeded()) {
            members.send(ServerMessages.notice("The match ended because too few players are left."));
            returnToLobbyMap(false, nowMicros);
        }
        someoneLeft = false;
        return Alarm.NEVER;
    }

    private long playing() {
        return shared.players().stream().filter(LobbyEvents::takesPart).count();
    }

    private boolean timed() {
        return shared.rules().game().timed(url.map());
    }

    private void returnToLobbyMap(boolean needsReady, long nowMicros) {
        go(TravelUrl.LOBBY, nowMicros + Ticks.LEAD_MICROS, true, needsReady);
    }
}
