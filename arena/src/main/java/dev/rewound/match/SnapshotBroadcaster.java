package dev.rewound.match;

import com.google.protobuf.ByteString;
import dev.rewound.game.Delivery;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.snapshot.BaselineCodec;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.FrameHistory;
import dev.rewound.snapshot.SnapshotEncoder;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ServerMessage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sends each frame to the players and the trace. It packs a frame once for all who need it in the same form. */
final class SnapshotBroadcaster {
    private final SnapshotEncoder encoder = new SnapshotEncoder();
    private final FrameHistory baselines = new FrameHistory();

    /** The current frame as packed against each baseline, by the baseline's age, and against none at 0. */
    private final @Nullable ServerMessage[] byBaselineAge = new ServerMessage[BaselineCodec.OLDEST + 1];

    private final MatchContext context;
    private final MatchLog log;
    private long nextTraceKeyframe;

    SnapshotBroadcaster(MatchContext context, MatchLog log) {
        this.context = context;
        this.log = log;
    }

    void send(Frame frame, Player[] players) {
        ByteString delta = encoder.delta(frame);
        Arrays.fill(byBaselineAge, null);
        for (Player player : players) {
            SnapshotSubscriber subscriber = player.subscriber;
            if (subscriber == null) {
                continue;
            }
            switch (subscriber.deliver(frame.number())) {
                case BASELINE ->
                    subscriber.connection.send(against(subscriber.acknowledged(), frame), Delivery.NEWEST_WINS);
                case DELTA -> subscriber.connection.send(chained(delta), Delivery.RELIABLE);
                case KEYFRAME -> subscriber.connection.send(chained(encoder.keyframe()), Delivery.RELIABLE);
                case SKIP -> {}
            }
        }
        baselines.add(frame);
        baselines.forgetBefore(frame.number() - BaselineCodec.OLDEST);
        boolean traceKeyframe = frame.number() >= nextTraceKeyframe;
        if (traceKeyframe) {
            nextTraceKeyframe = frame.number() + Ticks.PER_SECOND;
        }
        log.snapshot(frame.number(), traceKeyframe ? encoder.keyframe() : delta, traceKeyframe);
    }

    private ServerMessage against(long acknowledged, Frame frame) {
        Frame baseline = frame.number() - acknowledged <= BaselineCodec.OLDEST ? baselines.frame(acknowledged) : null;
        int age = baseline == null ? 0 : (int) (frame.number() - acknowledged);
        ServerMessage packed = byBaselineAge[age];
        if (packed == null) {
            packed = context.message()
                    .setData(BaselineCodec.encode(frame, baseline))
                    .build();
            byBaselineAge[age] = packed;
        }
        return packed;
    }

    private ServerMessage chained(ByteString packed) {
        return context.message().setSnapshot(packed).build();
    }
}
