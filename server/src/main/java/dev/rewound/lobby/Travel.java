package dev.rewound.lobby;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.lobby.match.MatchRunner;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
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

/** Takes everyone from one map to the next: by the countdown, by the host's order, or home. On the lobby's thread. */
final class Travel {
    private final SharedLobbyState ledger;
    private final LobbyTimers timers;
    private final Members members;
    private final Seats seats;
    private final MatchRunner rounds;
    private final RateLimit orders = new RateLimit(Limits.TRAVEL);
    private TravelUrl url = TravelUrl.LOBBY;
    private boolean someoneLeft;

    Travel(SharedLobbyState ledger, LobbyTimers timers, Members members, Seats seats, MatchRunner rounds) {
        this.ledger = ledger;
        this.timers = timers;
        this.members = members;
        this.seats = seats;
        this.rounds = rounds;
    }

    void order(TravelOrder order, long nowMicros) {
        // Whatever can refuse the order comes before anything changes.
        TravelUrl target = ledger.rules().destination(ledger.state(), order.getUrl(), order.getAbsolute());
        if (!orders.take(nowMicros)) {
            throw Refusals.limit("The lobby is changing map too often; wait a moment.");
        }
        if (ledger.phase() == Phase.COUNTDOWN) {
            timers.stop(TimerNames.COUNTDOWN, nowMicros);
        }
        boolean needsReady = !url.isLobby() || ledger.state().getNeedsReady();
        go(target, nowMicros + Ticks.LEAD_MICROS, !order.getReconnect(), needsReady);
        if (order.getReconnect()) {
            members.all().stream()
                    .filter(member -> member.line() != null)
                    .forEach(member ->
                            seats.hold(member, ServerMessages.goodbye(Refusals.of(Reason.RECONNECT)), nowMicros));
        }
    }

    /** Announces the next map. {@code needsReady} is for the countdown that follows on the Lobby map. */
    void go(TravelUrl target, long startMicros, boolean seamless, boolean needsReady) {
        long announcedMicros = startMicros - Ticks.LEAD_MICROS;
        timers.stop(TimerNames.MATCH, announcedMicros);
        timers.stop(TimerNames.RESULTS, announcedMicros);
        rounds.end();
        url = target;
        someoneLeft = false;
        boolean home = target.isLobby();
        ledger.publish(LobbyEvent.newBuilder()
                .setTravel(World.newBuilder()
                        .setGeneration(ledger.state().getWorld().getGeneration() + 1)
                        .setUrl(target.toString())
                        .setStartMicros(startMicros)
                        .setSeamless(seamless)));
        ledger.setPhase(
                home ? Phase.WAITING : Phase.PLAYING,
                home && needsReady,
                home && ledger.state().getHeld());
        if (!home) {
            LobbySettings rules = ledger.rules().on(target, ledger.settings());
            if (timed()) {
                timers.restart(TimerNames.MATCH, SECONDS.toMicros(rules.getMatchSeconds()), startMicros);
            }
            rounds.begin(rules);
        }
    }

    /** Only a departure leaves a match short: the host may well have started it with few. */
    void observe(LobbyState before, LobbyEvent event) {
        someoneLeft |= event.hasLeft()
                && LobbyEvents.seat(before, event.getLeft())
                        .filter(seat -> !seat.getSpectator() && !seat.getWaiting())
                        .isPresent();
    }

    /** Ends a match that is over or short of players, and the results after it. Says when to look again. */
    long review(long nowMicros) {
        long startMicros = ledger.state().getWorld().getStartMicros();
        if (url.isLobby()) {
            return Alarm.NEVER;
        }
        if (nowMicros < startMicros) {
            return startMicros;
        }
        if (ledger.phase() == Phase.RESULTS) {
            if (!timers.active(TimerNames.RESULTS)) {
                goHome(true, nowMicros);
            }
        } else if (rounds.endRequested() || (timed() && !timers.active(TimerNames.MATCH))) {
            if (timers.active(TimerNames.MATCH)) {
                ledger.setTimer(TimerAnchors.complete(ledger.timer(TimerNames.MATCH), nowMicros));
            }
            rounds.finish();
            timers.restart(TimerNames.RESULTS, Protocol.RESULTS_MICROS, nowMicros);
            ledger.setPhase(Phase.RESULTS);
        } else if (timed() && someoneLeft && playing() < ledger.settings().getPlayersNeeded()) {
            members.send(ServerMessages.notice("The match ended because too few players are left."));
            goHome(false, nowMicros);
        }
        someoneLeft = false;
        return Alarm.NEVER;
    }

    private long playing() {
        return ledger.players().stream().filter(seat -> !seat.getWaiting()).count();
    }

    private boolean timed() {
        return ledger.rules().game().timed(url.map());
    }

    private void goHome(boolean needsReady, long nowMicros) {
        go(TravelUrl.LOBBY, nowMicros + Ticks.LEAD_MICROS, true, needsReady);
    }
}
