package dev.rewound.replay;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Team;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Sample;
import dev.rewound.v1.Seat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns frames into poses that blend exactly where the server's history blends. On its trace's thread. */
final class FramePoses {
    private final TraceBuilder builder;
    private final MatchRules rules;
    private final Map<Integer, String> actorIds = new HashMap<>();
    private Frame last = new Frame(-1, List.of());

    FramePoses(TraceBuilder builder, MatchRules rules) {
        this.rules = rules;
        this.builder = builder;
    }

    /** Returns the seat's actor. */
    String declare(Seat seat) {
        String id = actorIds.computeIfAbsent(seat.getId(), String::valueOf);
        builder.actor(new Actor(
                id,
                seat.getName(),
                seat.getSkin(),
                rules.hitboxes(0, 0),
                false,
                Team.of(seat).map(Team::label).orElse(null),
                RecordText.NONE));
        return id;
    }

    /** A seat's actor. One that nothing has named yet gets a name for the time being. */
    String actorId(int seat) {
        String id = actorIds.get(seat);
        return id != null
                ? id
                : declare(
                        Seat.newBuilder().setId(seat).setName("Player " + seat).build());
    }

    /** Ignores a frame that is not newer than the last, as a keyframe after a reconnection can be. */
    void add(Frame frame) {
        if (frame.players().size() > Limits.MAX_LOBBY_SIZE) {
            throw new DamagedTraceException("a snapshot has more players than a lobby can");
        }
        if (frame.number() <= last.number()) {
            return;
        }
        double timeMs = frame.number() * rules.intervalMs();
        for (PlayerState before : last.players()) {
            if (before.alive() && !alive(frame.player(before.seat()))) {
                builder.pose(actorId(before.seat()), Sample.absent(timeMs));
            }
        }
        for (PlayerState player : frame.players()) {
            if (player.alive()) {
                PlayerState before = last.player(player.seat());
                boolean jumped = before == null || before.life() != player.life();
                builder.pose(
                        actorId(player.seat()),
                        Sample.of(
                                timeMs,
                                player.pose(rules.hitboxes(player.crouch(), player.stride())),
                                jumped,
                                player.pitchRadians(),
                                player.health()));
            }
        }
        last = frame;
    }

    /** Takes everyone out of the world, so that nobody glides across a part that is missing. */
    void interrupt() {
        add(new Frame(last.number() + 1, List.of()));
    }

    /** The number of the newest frame. */
    long newest() {
        return Math.max(0, last.number());
    }

    double timeMs() {
        return newest() * rules.intervalMs();
    }

    private static boolean alive(@Nullable PlayerState player) {
        return player != null && player.alive();
    }
}
