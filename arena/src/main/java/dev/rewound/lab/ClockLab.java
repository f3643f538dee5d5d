package dev.rewound.lab;

import dev.rewound.game.ClientContext;
import dev.rewound.game.Delivery;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LabCommand;
import dev.rewound.v1.LabCommand.Action;
import dev.rewound.v1.ServerMessage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The four clocks of the ClockLab map as this client has them. Owned by its session's thread. */
public final class ClockLab {
    private static final long RESYNC_MICROS = 2_000_000;

    /** However often others change the clock, so that they cannot use up this client's allowance of requests. */
    private static final long LEAST_RESYNC_MICROS = 500_000;

    private final ClientContext server;
    private final List<LabReplica> replicas;
    private long nowLocalMicros;
    private long lastResyncLocalMicros = Long.MIN_VALUE;
    private long nextResyncLocalMicros = Long.MAX_VALUE;

    public ClockLab(ClientContext server, long localMicros) {
        this.server = server;
        nowLocalMicros = localMicros;
        TravelUrl url = TravelUrl.parse(server.world().getUrl());
        replicas = Arrays.stream(LabStation.values())
                .map(station -> new LabReplica(station, LabOptions.of(url, station), localMicros))
                .toList();
    }

    /** Every clock, as of the last {@link #advance}. */
    public List<LabClock> clocks() {
        long serverMicros = server.serverMicros(nowLocalMicros);
        return replicas.stream()
                .map(replica -> replica.read(nowLocalMicros, serverMicros))
                .toList();
    }

    /** The clock that a player standing here can pause or reset. Their radii do not overlap. */
    public Optional<LabClock> nearest(Vec3 position) {
        return clocks().stream()
                .filter(candidate -> candidate.station().reaches(position))
                .findFirst();
    }

    /** Pauses or resumes the clock for everyone. The server refuses a player who is not within its radius. */
    public void togglePause(LabStation station) {
        send(station, LabCommand.newBuilder().setAction(replica(station).paused() ? Action.RESUME : Action.PAUSE));
    }

    /** Starts the clock again from its initial duration. */
    public void reset(LabStation station) {
        send(station, LabCommand.newBuilder().setAction(Action.RESET));
    }

    public void advance(long localMicros) {
        nowLocalMicros = localMicros;
        if (localMicros >= nextResyncLocalMicros) {
            lastResyncLocalMicros = localMicros;
            nextResyncLocalMicros = localMicros + RESYNC_MICROS;
            send(LabStation.RESYNC, LabCommand.newBuilder().setResyncClientMicros(localMicros));
        }
    }

    public void received(ServerMessage message, long arrivalLocalMicros) {
        LabStation.at(message.getLab().getStation()).ifPresent(station -> {
            replica(station).bytes().count(message, arrivalLocalMicros);
            replica(station).accept(message.getLab(), arrivalLocalMicros);
            if (station == LabStation.RESYNC && message.getLab().hasAnchor()) {
                nextResyncLocalMicros = lastResyncLocalMicros + LEAST_RESYNC_MICROS;
            }
        });
    }

    private void send(LabStation station, LabCommand.Builder command) {
        ClientMessage.Builder message = ClientMessage.newBuilder()
                .setGeneration(server.world().getGeneration())
                .setLab(command.setStation(station.index()));
        replica(station).bytes().count(message.build(), nowLocalMicros);
        server.send(message, Delivery.RELIABLE);
    }

    private LabReplica replica(LabStation station) {
        return replicas.get(station.index());
    }
}
