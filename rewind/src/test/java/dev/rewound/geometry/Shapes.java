package dev.rewound.geometry;

import java.util.random.RandomGenerator;

/** Random geometry for property tests, with the degenerate cases that real games have. */
public final class Shapes {
    private Shapes() {}

    public static Vec3 point(RandomGenerator random, double within) {
        return new Vec3(
                random.nextDouble(-within, within),
                random.nextDouble(-within, within),
                random.nextDouble(-within, within));
    }

    public static Quat rotation(RandomGenerator random) {
        return random.nextInt(5) == 0
                ? Quat.IDENTITY
                : new Quat(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .normalized();
    }

    public static Shape shape(RandomGenerator random) {
        Vec3 center = point(random, 1);
        double size = random.nextDouble(0.05, 1);
        return switch (random.nextInt(5)) {
            case 0 -> new Sphere(center, size);
            case 1 -> new Capsule(center, point(random, 1), size);
            case 2 -> new Capsule(center, center.plus(new Vec3(0, random.nextInt(2), 0)), size);
            default ->
                new Box(
                        center,
                        new Vec3(size, random.nextDouble(0.05, 1), random.nextDouble(0.05, 1)),
                        rotation(random));
        };
    }

    /** One in four runs along an axis. */
    public static Ray ray(RandomGenerator random) {
        Vec3 start = point(random, 2);
        return Ray.between(
                start, random.nextInt(4) == 0 ? new Vec3(start.x(), -3 * start.y(), start.z()) : point(random, 2));
    }
}
