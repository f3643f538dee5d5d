package dev.rewound.bench;

import com.google.common.base.Strings;
import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.open.TraceFiles;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.ui.stage.scene.Camera;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Writes a trace of shots at runners inside a level mesh, each indoors if the level has rooms. Its server never hits. */
final class LevelTrace {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final double RANGE_METRES = 4;
    private static final int TRIES_FOR_A_ROOM = 50_000;

    private final Mesh mesh;
    private final Random random = new Random(1);

    private LevelTrace(Mesh mesh) {
        this.mesh = mesh;
    }

    /** Copies the level into the folder too. */
    static Path write(Path level, Path folder, int shots) throws IOException {
        Files.copy(level, folder.resolve(level.getFileName()));
        String body = "'hitboxes':[{'name':'head','sphere':{'center':[0,1.6,0],'radius':0.14}},"
                + "{'name':'body','capsule':{'a':[0,0.3,0],'b':[0,1.15,0],'radius':0.28}}]";
        StringBuilder lines = new StringBuilder(line("{'header':{'version':1}}")
                + line("{'obstacle':{'name':'level','mesh':{'file':'%s'}}}", level.getFileName())
                + line("{'actor':{'id':'Ada',%s}}", body)
                + line("{'actor':{'id':'Bo',%s}}", body));
        Path file = Files.writeString(folder.resolve("level.jsonl"), lines);
        Trace empty = new TraceFiles(List.of(file))
                .readWhole(TextKept.NONE, share -> {})
                .matches()
                .get(0);
        LevelTrace writer = new LevelTrace((Mesh) empty.obstacles().get(0).shape());
        for (int i = 0; i < shots; i++) {
            lines.append(writer.shot(i));
        }
        return Files.writeString(file, lines);
    }

    private String shot(int index) {
        Ray floor = lineOfSight();
        Vec3 run = floor.direction().cross(UP);
        int ms = 2000 * index;
        Vec3 muzzle = floor.start().plus(UP.times(1.5));
        return pose("Ada", ms, floor.start(), true)
                + pose("Bo", ms, floor.end().minus(run), true)
                + pose("Ada", ms + 400, floor.start(), false)
                + pose("Bo", ms + 400, floor.end().plus(run), false)
                + line(
                        "{'shot':{'id':'%s','shooter':'Ada','start':%s,'end':%s,'viewMs':%s,'receivedMs':%s,'verdict':{'outcome':'miss'}}}",
                        index, json(muzzle), json(muzzle.towards(floor.end().plus(UP), 5)), ms + 200, ms + 380);
    }

    /** From one place to stand to another that can be seen from it. */
    private Ray lineOfSight() {
        for (int tries = 0; tries < 10 * TRIES_FOR_A_ROOM; tries++) {
            Vec3 spread = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            Vec3 air = mesh.center().plus(spread.times(mesh.bounds().halfSize()));
            Vec3 from = air.minus(UP.times(Math.min(mesh.extent(), clear(air, -1))));
            Vec3 to = from.plus(
                    Camera.direction(random.nextDouble(2 * Math.PI), 0).times(RANGE_METRES));
            boolean indoors = (clear(to.plus(UP), 1) < 8 && wallsAround(to.plus(UP)) >= 6) || tries > TRIES_FOR_A_ROOM;
            if (indoors
                    && standable(from)
                    && standable(to)
                    && mesh.entry(Ray.between(from.plus(UP), to.plus(UP)), 0.7) == Shape.NEVER) {
                return Ray.between(from, to);
            }
        }
        throw new IllegalArgumentException("The level has no room for a shot of " + RANGE_METRES + " m.");
    }

    /** In how many of eight directions a wall is near. */
    private long wallsAround(Vec3 point) {
        return IntStream.range(0, 8)
                .filter(i -> mesh.entry(new Ray(point, Camera.direction(i * Math.PI / 4, 0), 12)) != Shape.NEVER)
                .count();
    }

    private boolean standable(Vec3 feet) {
        return Math.abs(clear(feet.plus(UP), -1) - 1) < 0.05 && clear(feet.plus(UP), 1) > 1;
    }

    private double clear(Vec3 point, int upOrDown) {
        return mesh.entry(new Ray(point, UP.times(upOrDown), 2 * mesh.extent()));
    }

    private static String pose(String actor, int ms, Vec3 at, boolean teleport) {
        return line("{'pose':{'actor':'%s','timeMs':%s,'position':%s,'teleported':%s}}", actor, ms, json(at), teleport);
    }

    private static List<Double> json(Vec3 point) {
        return List.of(point.x(), point.y(), point.z());
    }

    private static String line(String pattern, Object... values) {
        return Strings.lenientFormat(pattern, values).replace('\'', '"') + "\n";
    }
}
