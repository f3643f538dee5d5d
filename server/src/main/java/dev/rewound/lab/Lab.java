package dev.rewound.lab;

import dev.rewound.geometry.Vec3;
import dev.rewound.peer.Peer;
import dev.rewound.protocol.LabOptions;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LabCommand;
import dev.rewound.v1.LabResync;
import dev.rewound.v1.LabUpdate;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import dev.rewound.world.LabStation;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The four clocks of one visit to the ClockLab map. Owned by its lobby's thread. */
public final class Lab {
    private static final int TICKS_PER_BROADCAST = 3;

    private final long generation;
    private final Map<LabStation, TimerState> clocks = new EnumMap<>(LabStation.class);
    private final Map<Integer, Peer> peers = new LinkedHashMap<>();
    private long resyncStartMicros;
    private long ticks;

    public Lab(World world) {
        generation = world.getGeneration();
        resyncStartMicros = world.getStartMicros();
        TravelUrl url = TravelUrl.parse(world.getUrl());
        for (LabStation station : LabStation.values()) {
            long duration = LabOptions.of(url, station).durationMicros();
            clocks.put(
                    station, TimerAnchors.start(TimerState.getDefaultInstance(), duration, 0, "", resyncStartMicros));
        }
    }

    public void attach(int seat, Peer peer) {
        peers.put(seat, peer);
        clocks.forEach((station, clock) -> peer.send(message(update(station).setAnchor(clock))));
    }

    public void detach(int seat) {
        peers.remove(seat);
    }

    /** Call it with every snapshot. */
    public void tick(long nowMicros) {
        sendValue(LabStation.EVERY_TICK, nowMicros);
        if (ticks++ % TICKS_PER_BROADCAST == 0) {
            sendValue(LabStation.BROADCAST, nowMicros);
        }
    }

    /**
     * Carries out a player's command, or throws a refusal.
     *
     * @param position where the server has that player, if anywhere
     */
    public void command(int seat, LabCommand command, Optional<Vec3> position, long nowMicros) {
        LabStation station = LabStation.at(command.getStation())
                .orElseThrow(() -> Refusals.badRequest("The clock lab has no such clock."));
        Peer peer = peers.get(seat);
        if (peer != null && command.hasResyncClientMicros()) {
            peer.send(message(update(LabStation.RESYNC).setResync(resync(command.getResyncClientMicros(), nowMicros))));
        } else if (command.hasAction()) {
            if (position.filter(station::reaches).isEmpty()) {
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
            ServerMessage message = message(update(station).setAnchor(after));
            peers.values().forEach(peer -> peer.send(message));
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

    /** A newer value follows soon, so a client that is behind is skipped. */
    private void sendValue(LabStation station, long nowMicros) {
        long remaining = TimerAnchors.remainingMicros(clock(station), nowMicros);
        ServerMessage message = message(update(station).setRemainingMicros(remaining));
        peers.values().stream().filter(Peer::ready).forEach(peer -> peer.send(message));
    }

    private TimerState clock(LabStation station) {
        return clocks.getOrDefault(station, TimerState.getDefaultInstance());
    }

    private static LabUpdate.Builder update(LabStation station) {
        return LabUpdate.newBuilder().setStation(station.index());
    }

    private ServerMessage message(LabUpdate.Builder update) {
        return ServerMessage.newBuilder()
                .setGeneration(generation)
                .setLab(update)
                .build();
    }
}
