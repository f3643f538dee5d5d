package dev.rewound.bench;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.recorder.HeaderRecord;
import dev.rewound.recorder.PoseRecord;
import dev.rewound.recorder.TraceRecorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Prints what recording 16 actors of 20 moving capsules costs the game's thread. engines/check --cost runs it. */
public final class RecorderCost {
    private static final List<String> BONES =
            IntStream.range(0, 20).mapToObj(i -> "bone_" + i).toList();

    private RecorderCost() {}

    public static void main(String[] args) {
        double[] costsMs = new double[900];
        try (TraceRecorder recorder = TraceRecorder.open(Path.of(args[0], "cost.jsonl"), new HeaderRecord())) {
            for (int tick = 0; tick < costsMs.length; tick++) {
                long start = System.nanoTime();
                for (int actor = 0; actor < 16; actor++) {
                    recorder.record(pose(tick, actor));
                }
                long spent = System.nanoTime() - start;
                costsMs[tick] = spent / 1e6;
                LockSupport.parkNanos(16_666_667 - spent);
            }
        }
        Arrays.sort(costsMs, 300, 900);
        System.out.printf(
                Locale.ROOT, "Java: median %.3f ms a tick, 99th percentile %.3f ms%n", costsMs[600], costsMs[894]);
    }

    private static PoseRecord pose(int tick, int actor) {
        double x = tick * 0.0137 + actor;
        PoseRecord pose = new PoseRecord(tick * 1000.0 / 60, Integer.toString(actor), new Vec3(x, 0, -x));
        List<Solid> hitboxes = new ArrayList<>(BONES.size());
        for (String bone : BONES) {
            x *= 0.9;
            hitboxes.add(new Solid(bone, new Capsule(new Vec3(x, x + 1, -x), new Vec3(-x, x + 2, x), 0.1)));
        }
        return pose.rotation(new Quat(0, 0.6, 0, 0.8)).hitboxes(hitboxes);
    }
}
