package dev.rewound.recorder;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import java.nio.file.Path;
import java.util.List;

/** Writes the match of engines/scenario into the folder that is its argument. engines/check runs this source file. */
public final class RecordedScenario {
    private static final double TICK_MS = 31.25;
    private static final Quat HALF_TURN = new Quat(0, 1, 0, 0);
    private static final List<Solid> DOOR =
            List.of(new Solid("panel", new Box(new Vec3(0, 1, 0), new Vec3(0.5625, 2, 0.0625), Quat.IDENTITY)));

    private RecordedScenario() {}

    public static void main(String[] args) {
        HeaderRecord header = new HeaderRecord()
                .game("Scenario")
                .match("one")
                .interpolationMs(62.5)
                .snapshotMs(TICK_MS)
                .maxRewindMs(1000)
                .teammates(HeaderRecord.Teammates.PASS);
        try (TraceRecorder server = TraceRecorder.open(Path.of(args[0], "server.jsonl"), header);
                TraceRecorder client = TraceRecorder.open(Path.of(args[0], "client.jsonl"), header)) {
            declare(server);
            for (int tick = 0; tick <= 128; tick++) {
                double timeMs = tick * TICK_MS;
                server.record(
                        tick == 128 ? PoseRecord.absent(timeMs, "ann") : new PoseRecord(timeMs, "ann", Vec3.ZERO));
                server.record(new PoseRecord(timeMs, "bo", boAt(tick))
                        .rotation(HALF_TURN)
                        .hitboxes(boHitboxes(tick)));
                server.record(new PoseRecord(timeMs, "door", doorAt(tick)));
                if (tick >= 8 && tick % 3 == 2) {
                    fire(server, client, tick);
                }
            }
            fireTheRest(server);
        }
    }

    private static void declare(TraceRecorder server) {
        List<Vec3> corners =
                List.of(new Vec3(1.9375, 0, 5), new Vec3(3.0625, 0, 5), new Vec3(3.0625, 3, 5), new Vec3(1.9375, 3, 5));
        server.record(ObstacleRecord.mesh("wall", corners, new int[] {0, 1, 2, 0, 2, 3}));
        server.record(
                ObstacleRecord.of("crate", new Box(new Vec3(12, 0.5, 5), new Vec3(0.5, 0.5, 0.5), Quat.IDENTITY)));
        server.record(new ActorRecord("ann").name("Ann").team("red"));
        server.record(new ActorRecord("bo").name("Bo").team("blue"));
        server.record(new ActorRecord("door").cover().hitboxes(DOOR));
    }

    private static Vec3 boAt(int tick) {
        return new Vec3(tick / 8.0 - 8, 0, 10);
    }

    private static Vec3 doorAt(int tick) {
        return new Vec3(-3, tick / 64.0, 6);
    }

    private static double headHeight(int tick) {
        return 1.75 - tick % 8 / 64.0;
    }

    private static List<Solid> boHitboxes(int tick) {
        return List.of(
                new Solid("head", new Sphere(new Vec3(0, headHeight(tick), 0), 0.125)),
                new Solid("torso", new Box(new Vec3(0, 1.125, 0), new Vec3(0.25, 0.25, 0.125), Quat.IDENTITY)),
                new Solid("legs", new Capsule(new Vec3(0, 0.25, 0), new Vec3(0, 0.625, 0), 0.1875)));
    }

    private static ShotScene sceneAt(int tick) {
        return new ShotScene()
                .add("bo", boHitboxes(tick), boAt(tick), HALF_TURN)
                .add("door", DOOR, doorAt(tick), Quat.IDENTITY);
    }

    private static ShotRecord aimedAt(String id, int tick, double height) {
        double x = boAt(tick).x();
        return new ShotRecord(id, "ann")
                .weapon("rifle")
                .ray(new Vec3(x, height, 0), new Vec3(x, height, 50))
                .viewMs(tick * TICK_MS);
    }

    private static void fire(TraceRecorder server, TraceRecorder client, int tick) {
        int viewTick = tick - 4;
        boolean atWall = Math.abs(boAt(viewTick).x() - 2.5) < 0.5625;
        boolean covered = atWall || Math.abs(boAt(viewTick).x() + 3) < 0.5625;
        ShotRecord drawn = aimedAt(Integer.toString(tick), viewTick, headHeight(viewTick))
                .seen(sceneAt(viewTick))
                .claimed(covered ? RecordedResult.MISS : RecordedResult.hit("bo", "head"));
        client.record(atWall ? drawn.blockedAt(5) : drawn);
        server.record(aimedAt(Integer.toString(tick), viewTick, headHeight(viewTick))
                .receivedMs(tick * TICK_MS)
                .pingMs(62.5)
                .rewound(sceneAt(tick))
                .verdict(covered ? RecordedResult.BLOCKED : RecordedResult.MISS)
                .field("ammo", 128 - tick));
    }

    private static void fireTheRest(TraceRecorder server) {
        server.record(aimedAt("thick", 84, 1.875)
                .receivedMs(2750)
                .radius(0.125)
                .ignore(List.of("wall"))
                .verdict(RecordedResult.hit("bo", "head")));
        server.record(new ShotRecord("rocket", "ann")
                .receivedMs(1750)
                .path(List.of(
                        new ShotRecord.PathPoint(new Vec3(0, 1.125, 0), 1687.5),
                        new ShotRecord.PathPoint(new Vec3(0, 1.125, 20), 2312.5)))
                .verdict(RecordedResult.hit("bo", "torso")));
        server.record(aimedAt("late", 8, headHeight(8)).receivedMs(2000).verdict(RecordedResult.rejected("too-old")));
        server.record(aimedAt("flame", 100, headHeight(100))
                .receivedMs(3250)
                .group("burst")
                .unjudged()
                .verdict(RecordedResult.hit("bo", "head").thenHit("bo", "torso")));
    }
}
