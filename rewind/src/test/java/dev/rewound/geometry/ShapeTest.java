package dev.rewound.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ShapeTest {
    private static final int TRIES = 5000;
    private static final Box CUBE = new Box(Vec3.ZERO, new Vec3(1, 1, 1), Quat.IDENTITY);

    private final SplittableRandom random = new SplittableRandom(6);

    /** Another method altogether: step along the ray by the distance to the surface. NaN for a graze that it cannot settle. */
    private static double marched(Shape shape, Ray ray) {
        double along = 0;
        for (int step = 0; step < 2000; step++) {
            double gap = shape.distanceTo(ray.at(along));
            if (gap < 1e-10) {
                return along;
            }
            along += gap;
            if (along > ray.length()) {
                return Shape.NEVER;
            }
        }
        return Double.NaN;
    }

    @Test
    void entryAgreesWithMarchingTheDistanceField() {
        int entered = 0;
        for (int i = 0; i < TRIES; i++) {
            Shape shape = Shapes.shape(random);
            Ray ray = Shapes.ray(random);
            double expected = marched(shape, ray);
            if (!Double.isNaN(expected)) {
                assertThat(shape.entry(ray)).as("%s %s", shape, ray).isCloseTo(expected, within(1e-6));
                entered += expected == Shape.NEVER ? 0 : 1;
            }
        }
        assertThat(entered).isBetween(TRIES / 10, TRIES * 9 / 10);
    }

    @Test
    void entryIsTheSameTurnedAndTwentyKilometresAway() {
        for (int i = 0; i < TRIES; i++) {
            Shape shape = Shapes.shape(random);
            Ray ray = Shapes.ray(random);
            Vec3 far = Shapes.point(random, 20_000);
            Quat turn = Shapes.rotation(random);
            Ray moved = Ray.between(
                    turn.rotate(ray.start()).plus(far), turn.rotate(ray.end()).plus(far));
            assertThat(shape.placed(far, turn).entry(moved)).isCloseTo(shape.entry(ray), within(1e-7));
        }
    }

    @Test
    void noPointOfARayIsNearerThanItsNearest() {
        for (int i = 0; i < TRIES; i++) {
            Shape shape = Shapes.shape(random);
            Ray ray = Shapes.ray(random);
            if (shape.entry(ray) == Shape.NEVER) {
                Vec3 nearest = ray.at(ray.nearestTo(shape));
                double gap = shape.distanceTo(nearest);
                assertThat(gap).isLessThanOrEqualTo(shape.distanceTo(ray.at(random.nextDouble(ray.length()))) + 1e-6);
                assertThat(shape.nearestTo(nearest).distanceTo(nearest)).isCloseTo(gap, within(1e-9));
                assertThat(shape.nearestTo(nearest).distanceTo(shape.center()))
                        .isLessThanOrEqualTo(shape.extent() + 1e-9);
            }
        }
    }

    @Test
    void aSegmentOfNoLengthEntersOnlyWhatItIsInside() {
        for (int i = 0; i < TRIES; i++) {
            Shape shape = Shapes.shape(random);
            Vec3 point = Shapes.point(random, 1);
            assertThat(shape.entry(Ray.between(point, point)))
                    .isEqualTo(shape.distanceTo(point) <= 0 ? 0 : Shape.NEVER);
        }
    }

    @Test
    void aRayThatStopsShortOrPointsAwayDoesNotEnter() {
        Vec3 start = new Vec3(-5, 0, 0);
        assertThat(CUBE.entry(Ray.between(start, new Vec3(-1, 0, 0)))).isEqualTo(4);
        assertThat(CUBE.entry(Ray.between(start, new Vec3(-1.001, 0, 0)))).isEqualTo(Shape.NEVER);
        assertThat(CUBE.entry(Ray.between(start, new Vec3(-9, 0, 0)))).isEqualTo(Shape.NEVER);
    }

    @Test
    void aWallOfNoThicknessIsEntered() {
        Box wall = new Box(Vec3.ZERO, new Vec3(0, 1, 1), Quat.IDENTITY);
        assertThat(wall.entry(Ray.between(new Vec3(-3, 0, 0), new Vec3(3, 0.1, 0))))
                .isCloseTo(3, within(0.001));
    }

    @Test
    void displacementCountsTurningAndNotWhichEndIsWhich() {
        Capsule upright = new Capsule(Vec3.ZERO, new Vec3(0, 1, 0), 0.1);
        assertThat(upright.displacementTo(new Capsule(upright.b(), upright.a(), 0.1)))
                .isZero();
        assertThat(CUBE.displacementTo(CUBE.placed(Vec3.ZERO, Quat.aboutY(Math.PI / 3))))
                .isCloseTo(Math.sqrt(2), within(1e-9));
    }

    @Test
    void rotationsBlendAtAConstantRateAlongTheShortestArc() {
        for (int i = 0; i < TRIES; i++) {
            double from = random.nextDouble(-7, 7);
            double turn = random.nextDouble(-Math.PI, Math.PI);
            double fraction = random.nextDouble();
            Quat tilt = Shapes.rotation(random);
            Quat to = tilt.times(Quat.aboutY(from + turn + 2 * Math.PI * random.nextInt(2)));
            Vec3 forward = new Vec3(0, 0, 1);
            Vec3 blended = tilt.times(Quat.aboutY(from)).towards(to, fraction).rotate(forward);
            assertThat(blended.distanceTo(
                            tilt.times(Quat.aboutY(from + turn * fraction)).rotate(forward)))
                    .isLessThan(1e-12);
        }
    }
}
