package dev.rewound.match;

import com.google.protobuf.ByteString;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.SnapshotEncoder;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ServerMessage;

/** Packs each frame once, and sends that one message to every player and to the trace. */
final class SnapshotBroadcaster {
    private final SnapshotEncoder encoder = new SnapshotEncoder();
    private final long generation;
    private final MatchListener listener;
    private long nextTraceKeyframe;

    SnapshotBroadcaster(long generation, MatchListener listener) {
        this.generation = generation;
        this.listener = listener;
    }

    void send(Frame frame, Player[] players) {
        ServerMessage delta = message(encoder.delta(frame));
        boolean traceKeyframe = frame.number() >= nextTraceKeyframe;
        ServerMessage keyframe = null;
        for (Player player : players) {
            SnapshotSubscriber viewer = player.viewer;
            if (viewer == null) {
                continue;
            }
            switch (viewer.deliver(frame.number(), player.roundTripMicros)) {
                case DELTA -> viewer.peer.send(delta);
                case KEYFRAME -> {
                    keyframe = keyframe == null ? message(encoder.keyframe()) : keyframe;
                    viewer.peer.send(keyframe);
                }
                case SKIP -> {}
            }
        }
        if (traceKeyframe) {
            nextTraceKeyframe = frame.number() + Ticks.PER_SECOND;
        }
        listener.snapshot(frame.number(), traceKeyframe ? encoder.keyframe() : delta.getSnapshot(), traceKeyframe);
    }

    private ServerMessage message(ByteString packed) {
        return ServerMessage.newBuilder()
                .setGeneration(generation)
                .setSnapshot(packed)
                .build();
    }
}
