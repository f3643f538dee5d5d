package dev.rewound.lab;

import dev.rewound.game.Delivery;
import dev.rewound.game.GameMatch;
import dev.rewound.game.MatchContext;
import dev.rewound.game.PlayerConnection;
import dev.rewound.match.Match;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.protocol.TwiceASecond;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LabCommand;
import dev.rewound.v1.LabResync;
import dev.rewound.v1.LabUpdate;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TimerState;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The server's side of one stay in the clock lab: four clocks, around an arena match that moves the players. */
public final class LabMatch implements GameMatch {
    private static final int TICKS_PER_BROADCAST = 3;

    private final MatchContext context;
    private final Match arena;
    private final Map<LabStation, TimerState> clocks = new EnumMap<>(LabStation.class);
    private final Map<Integer, TwiceASecond> presses = new HashMap<>();
    private long resyncStartMicros;
    private long ticks;

    public LabMatch(MatchContext context) {
        this.context = context;
        arena = new Match(context);
        resyncStartMicros = context.world().getStartMicros();
        TravelUrl url = context.url();
        for (LabStation station : LabStation.values()) {
            long duration = LabOptions.of(url, station).durationMicros();
            clocks.put(
                    station, TimerAnchors.start(TimerState.getDefaultInstance(), duration, 0, "", resyncStartMicros));
        }
    }

    @Override
    public void entered(PlayerConnection player, long nowMicros) {
        arena.entered(player, nowMicros);
        clocks.forEach((station, clock) -> player.send(message(update(station).setAnchor(clock)), Delivery.RELIABLE));
    }

    @Override
    public void disconnected(int seat) {
        arena.disconnected(seat);
    }

    @Override
    public void left(int seat) {
        arena.left(seat);
        presses.remove(seat);
    }

    @Override
    public void finished() {
        arena.finished();
    }

    @Override
    public void tick(long nowMicros) {
        arena.tick(nowMicros);
        sendValue(LabStation.EVERY_TICK, nowMicros);
        if (ticks++ % TICKS_PER_BROADCAST == 0) {
            sendValue(LabStation.BROADCAST, nowMicros);
        }
    }

    @Override
    public void received(PlayerConnection player, ClientMessage message, long nowMicros) {
        if (!message.hasLab()) {
            arena.received(player, message, nowMicros);
            return;
        }
        LabCommand command = message.getLab();
        LabStation station = LabStation.at(command.getStation())
                .orElseThrow(() -> Refusals.badRequest("The clock lab has no such clock."));
        if (command.hasResyncClientMicros()) {
            LabResync answer = resync(command.getResyncClientMicros(), nowMicros);
            player.send(message(update(LabStation.RESYNC).setResync(answer)), Delivery.RELIABLE);
        } else if (command.hasAction()) {
            if (!presses.computeIfAbsent(player.seat(), seat -> new TwiceASecond())
                    .take(nowMicros)) {
                throw Refusals.limit("You can work the clocks twice a second at most.");
            }
            if (arena.position(player.seat()).filter(station::reaches).isEmpty()) {
                throw Refusals.notAllowed("Stand closer to the clock to work it.");
            }
            act(station, command.getAction(), nowMicros);
        }
    }

    private void act(LabStation station, LabCommand.Action action, long nowMicros) {
        TimerState before = clock(station);
        TimerState after = switch (action) {
            case PAUSE -> TimerAnchors.pause(before, nowMicros);
            case RESUME -> TimerAnchors.resume(before, nowMicros);
            case RESET ->
                TimerAnchors.start(TimerAnchors.stop(before, nowMicros), before.getDurationMicros(), 0, "", nowMicros);
            case UNRECOGNIZED -> before;
        };
        if (station == LabStation.RESYNC && action == LabCommand.Action.RESET) {
            resyncStartMicros = nowMicros;
        }
        if (!after.equals(before)) {
            clocks.put(station, after);
            context.broadcast(message(update(station).setAnchor(after)), Delivery.RELIABLE);
        }
    }

    private LabResync resync(long clientMicros, long nowMicros) {
        long elapsed = TimerAnchors.elapsedMicros(clock(LabStation.RESYNC), nowMicros);
        long start = elapsed > 0 ? Math.min(resyncStartMicros, nowMicros - elapsed) : resyncStartMicros;
        return LabResync.newBuilder()
                .setClientMicros(clientMicros)
                .setServerMicros(nowMicros)
                .setStartMicros(start)
                .setPausedMicros(Math.max(0, nowMicros - start - elapsed))
                .build();
    }

    private void sendValue(LabStation station, long nowMicros) {
        long remaining = TimerAnchors.remainingMicros(clock(station), nowMicros);
        context.broadcast(message(update(station).setRemainingMicros(remaining)), Delivery.RELIABLE);
    }

    private TimerState clock(LabStation station) {
        return Objects.requireNonNull(clocks.get(station));
    }

    private static LabUpdate.Builder update(LabStation station) {
        return LabUpdate.newBuilder().setStation(station.index());
    }

    private ServerMessage message(LabUpdate.Builder update) {
        return context.message().setLab(update).build();
    }
}
