package dev.rewound.match;

import com.google.protobuf.ByteString;
import dev.rewound.game.Delivery;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.SnapshotEncoder;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ServerMessage;

/** Packs each frame once, and sends that one message to every player and to the trace. */
final class SnapshotBroadcaster {
    private final SnapshotEncoder encoder = new SnapshotEncoder();
    private final MatchContext context;
    private final MatchLog log;
    private long nextTraceKeyframe;

    SnapshotBroadcaster(MatchContext context, MatchLog log) {
        this.context = context;
        this.log = log;
    }

    void send(Frame frame, Player[] players) {
        ServerMessage delta = message(encoder.delta(frame));
        boolean traceKeyframe = frame.number() >= nextTraceKeyframe;
        ServerMessage keyframe = null;
        for (Player player : players) {
            SnapshotSubscriber subscriber = player.subscriber;
            if (subscriber == null) {
                continue;
            }
            switch (subscriber.deliver(frame.number())) {
                case DELTA -> subscriber.connection.send(delta, Delivery.NEWEST_WINS);
                case KEYFRAME -> {
                    keyframe = keyframe == null ? message(encoder.keyframe()) : keyframe;
                    subscriber.connection.send(keyframe, Delivery.NEWEST_WINS);
                }
                case SKIP -> {}
            }
        }
        if (traceKeyframe) {
            nextTraceKeyframe = frame.number() + Ticks.PER_SECOND;
        }
        log.snapshot(frame.number(), traceKeyframe ? encoder.keyframe() : delta.getSnapshot(), traceKeyframe);
    }

    private ServerMessage message(ByteString packed) {
        return context.message().setSnapshot(packed).build();
    }
}
