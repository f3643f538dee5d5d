package dev.rewound.bench;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/**
 * Writes a made-up game's trace of any size, the same each time. Sixteen players circle among twenty crates at 30 poses
 * a second and aim imperfectly at each other. Their server forgets the interpolation delay, so there is a fault to find.
 */
final class LargeTrace {
    private static final int PLAYERS = 16;
    private static final double TICK_MS = 1000.0 / 30;
    private static final double DELAY_MS = 100;
    private static final double TORSO_RADIUS = 0.25;

    /** What most of the file's bytes are. */
    enum Load {
        POSES(0.5),
        ANIMATED(0.5),
        SHOTS(160),
        SCENES(160);

        private final double shotsPerTick;

        Load(double shotsPerTick) {
            this.shotsPerTick = shotsPerTick;
        }
    }

    private final SplittableRandom random = new SplittableRandom(1);
    private final StringBuilder text = new StringBuilder();
    private final Load load;
    private long shots;

    LargeTrace(Load load) {
        this.load = load;
    }

    void write(Path path, long bytes) throws IOException {
        level();
        try (Writer out = Files.newBufferedWriter(path)) {
            for (long tick = 0, written = 0; written < bytes; tick++) {
                for (int player = 0; player < PLAYERS; player++) {
                    pose(player, tick * TICK_MS);
                }
                while (shots < (tick - 30) * load.shotsPerTick) {
                    shot((tick - random.nextDouble()) * TICK_MS);
                }
                written += text.length();
                out.append(text);
                text.setLength(0);
            }
        }
    }

    private void level() {
        put("{'header':{'version':1,'game':'Benchmark','maxRewindMs':1000,'interpolationMs':", DELAY_MS, "}}\n");
        for (int crate = 0; crate < 20; crate++) {
            Vec3 center = new Vec3(random.nextDouble(-25, 25), 0.9, random.nextDouble(-25, 25));
            put("{'obstacle':{'box':{'center':", center, ",'halfSize':[0.9,0.9,0.6],'rotation':[0,0.6,0,0.8]}}}\n");
        }
        for (int player = 0; player < PLAYERS; player++) {
            put("{'actor':{'id':'p", player, "','hitboxes':");
            hitboxes("", Vec3.ZERO, 0);
            put("}}\n");
        }
    }

    private void hitboxes(String owner, Vec3 at, double swing) {
        put("[{", owner, "'name':'head','sphere':{'center':", at.plus(new Vec3(0, 1.7, 0)), ",'radius':0.14}}");
        capsule(owner, "torso", at.plus(new Vec3(0, 1, 0)), at.plus(new Vec3(0, 1.3, 0)), TORSO_RADIUS);
        for (int side = -1; side <= 1; side += 2) {
            String which = side < 0 ? "left " : "right ";
            capsule(
                    owner,
                    which + "arm",
                    at.plus(new Vec3(side * 0.3, 1.4, 0)),
                    at.plus(new Vec3(side * 0.3, 1, -side * swing)),
                    0.07);
            capsule(
                    owner,
                    which + "leg",
                    at.plus(new Vec3(side * 0.1, 0.7, 0)),
                    at.plus(new Vec3(side * 0.1, 0.1, side * swing)),
                    0.1);
        }
        put("]");
    }

    private void capsule(String owner, String name, Vec3 a, Vec3 b, double radius) {
        put(",{", owner, "'name':'", name, "','capsule':{'a':", a, ",'b':", b, ",'radius':", radius, "}}");
    }

    private static Vec3 position(int player, double timeMs) {
        double angle = player + timeMs / 1000;
        return new Vec3(player % 4 * 12 - 18 + 4 * Math.cos(angle), 0, (player >> 2) * 12 - 18 + 4 * Math.sin(angle));
    }

    private void pose(int player, double timeMs) {
        double half = (player + timeMs / 1000) / 2;
        put("{'pose':{'timeMs':", timeMs, ",'actor':'p", player, "','position':", position(player, timeMs));
        put(",'rotation':[0,", Math.sin(half), ",0,", Math.cos(half), "]");
        if (load == Load.ANIMATED) {
            put(",'hitboxes':");
            hitboxes("", Vec3.ZERO, 0.3 * Math.sin(timeMs / 100));
        }
        put("}}\n");
    }

    private void shot(double receivedMs) {
        int shooter = random.nextInt(PLAYERS);
        int target = (shooter + 1 + random.nextInt(PLAYERS - 1)) % PLAYERS;
        int pingMs = random.nextInt(20, 250);
        double viewMs = receivedMs - pingMs - DELAY_MS;
        Vec3 start = position(shooter, receivedMs).plus(new Vec3(0, 1.5, 0));
        Vec3 seen = position(target, viewMs);
        Vec3 tested = position(target, viewMs + DELAY_MS);
        Vec3 aim = seen.plus(
                new Vec3(random.nextGaussian() * 0.2, 1.2 + random.nextGaussian() * 0.3, random.nextGaussian() * 0.2));
        Ray ray = new Ray(start, aim.minus(start).unit(), 60);
        put(
                "{'shot':{'id':'s",
                ++shots,
                "','shooter':'p",
                shooter,
                "','viewMs':",
                viewMs,
                ",'receivedMs':",
                receivedMs);
        put(",'pingMs':", pingMs, ",'start':", start, ",'end':", ray.end());
        put(",'claimed':", nearTorso(ray, seen) ? "{'actor':'p" + target + "'}" : "{}");
        put(
                ",'verdict':",
                nearTorso(ray, tested) ? "{'outcome':'hit','actor':'p" + target + "'}" : "{'outcome':'miss'}");
        if (load == Load.SCENES) {
            scene("seen", ray, target, seen);
            scene("rewound", ray, target, tested);
        }
        put("}}\n");
    }

    private static boolean nearTorso(Ray ray, Vec3 position) {
        return ray.distanceTo(position.plus(new Vec3(0, 1.15, 0))) < 1.4 * TORSO_RADIUS;
    }

    private void scene(String name, Ray ray, int target, Vec3 position) {
        put(",'", name, "':{'start':", ray.start(), ",'end':", ray.end(), ",'hitboxes':");
        hitboxes("'actor':'p" + target + "',", position, 0);
        put("}");
    }

    /** Numbers get six decimals at most, as in the samples. */
    private void put(Object... parts) {
        for (Object part : parts) {
            if (part instanceof Vec3 v) {
                put("[", v.x(), ",", v.y(), ",", v.z(), "]");
            } else if (part instanceof Double number) {
                text.append(BigDecimal.valueOf(Math.round(number * 1e6), 6)
                        .stripTrailingZeros()
                        .toPlainString());
            } else {
                text.append(part.toString().replace('\'', '"'));
            }
        }
    }
}
