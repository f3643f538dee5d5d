package dev.rewound.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Verdict;
import dev.rewound.world.Skeleton;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameHistoryTest {
    private final FrameHistory history = new FrameHistory();

    private void add(long number, int life, int health, int x, int y, int yaw, int crouch) {
        history.add(
                new Frame(number, List.of(new PlayerState(1, life, health, x, y, 0, yaw, 0, crouch, 0, false, false))));
    }

    private List<Figure> halfway(long from) {
        return history.figures(new View(from, 1, 128).moment(), 2);
    }

    @Test
    void leavingOutThoseWideOfARayChangesNoVerdict() {
        Random random = new Random(7);
        for (int number = 0; number < 40; number++) {
            history.add(new Frame(
                    number,
                    IntStream.rangeClosed(1, 4)
                            .filter(seat -> random.nextInt(20) > 0)
                            .mapToObj(seat -> anywhere(seat, random))
                            .toList()));
        }
        int hits = 0;
        int leftOut = 0;
        for (int shot = 0; shot < 20_000; shot++) {
            double fromMs = random.nextDouble(-40, 1400);
            double toMs = fromMs + random.nextInt(3) * random.nextDouble(50);
            Moment moment = new Moment(fromMs, fromMs + random.nextDouble() * (toMs - fromMs), toMs);
            Ray ray = Ray.between(point(random), point(random));
            List<Figure> all = history.figures(moment, 1);
            List<Figure> near = history.figuresAlong(ray, moment, 1);
            Verdict verdict = Judge.judge(ray, all, List.of(), Shape.NEVER);
            assertThat(Judge.judge(ray, near, List.of(), Shape.NEVER)).isEqualTo(verdict);
            hits += verdict.actor() == null ? 0 : 1;
            leftOut += all.size() - near.size();
        }
        assertThat(hits).isGreaterThan(1_000);
        assertThat(leftOut).isGreaterThan(5_000);
    }

    @Test
    void noHitboxReachesPastTheSkeletonsReach() {
        for (int crouch = 0; crouch <= Skeleton.FULL_CROUCH; crouch++) {
            for (int stride = 0; stride < Skeleton.STRIDE_PHASES; stride++) {
                for (int degrees = 0; degrees < 360; degrees += 2) {
                    Quat turn = Quat.aboutY(Math.toRadians(degrees));
                    Ray upright = new Ray(turn.rotate(new Vec3(0, 3, Skeleton.REACH_METRES)), new Vec3(0, -1, 0), 4);
                    assertThat(Judge.firstEntry(upright, Skeleton.hitboxes(crouch, stride)))
                            .isEqualTo(Shape.NEVER);
                }
            }
        }
    }

    private static PlayerState anywhere(int seat, Random random) {
        return new PlayerState(
                seat,
                random.nextInt(10) / 9,
                random.nextInt(20),
                random.nextInt(-2500, 2500),
                0,
                random.nextInt(-2500, 2500),
                random.nextInt(4096),
                0,
                random.nextInt(Skeleton.FULL_CROUCH + 1),
                random.nextInt(Skeleton.STRIDE_PHASES),
                false,
                false);
    }

    private static Vec3 point(Random random) {
        return new Vec3(random.nextDouble(-3, 3), random.nextDouble(2), random.nextDouble(-3, 3));
    }

    @Test
    void rotationStanceAndHeightAreRewoundAndNothingLeaksFromThePresent() {
        add(0, 1, 100, 0, 0, 0, 0);
        add(1, 1, 100, 0, 1000, 1024, 8);
        add(2, 1, 100, 9000, 0, 3000, 0);
        Figure figure = halfway(0).get(0);
        assertThat(figure.rotation().rotate(new Vec3(0, 0, 1)).x()).isCloseTo(Math.sqrt(0.5), within(1e-9));
        assertThat(figure.hitboxes().get(0).shape().center().y()).isCloseTo(0.5 + 1.68 - 0.24, within(1e-9));
    }

    @Test
    void aVeryFastTargetIsInterpolated() {
        add(0, 1, 100, -15_000, 0, 0, 0);
        add(1, 1, 100, 17_000, 0, 0, 0);
        assertThat(halfway(0).get(0).position().x()).isCloseTo(1, within(1e-9));
    }

    @Test
    void yawAcrossHalfATurnTakesTheShortestArc() {
        add(0, 1, 100, 0, 0, 2040, 0);
        add(1, 1, 100, 0, 0, 2056, 0);
        add(2, 1, 100, 0, 0, 4088, 0);
        add(3, 1, 100, 0, 0, 8, 0);
        assertThat(halfway(0).get(0).rotation().rotate(new Vec3(0, 0, 1)).z()).isCloseTo(-1, within(1e-9));
        assertThat(halfway(2).get(0).rotation().rotate(new Vec3(0, 0, 1)).z()).isCloseTo(1, within(1e-9));
    }

    @Test
    void nothingIsBlendedAcrossARespawnHoweverNear() {
        add(0, 1, 100, 0, 0, 0, 0);
        add(1, 2, 100, 10, 0, 0, 0);
        add(2, 2, 0, 20, 0, 0, 0);
        add(3, 3, 100, 30, 0, 0, 0);
        assertThat(halfway(0).get(0).position().x()).isZero();
        assertThat(halfway(1).get(0).position().x()).isEqualTo(0.01);
        assertThat(halfway(2)).isEmpty();
    }

    @Test
    void theShooterIsLeftOut() {
        add(0, 1, 100, 0, 0, 0, 0);
        assertThat(history.figures(View.holding(0).moment(), 1)).isEmpty();
        assertThat(history.figures(View.holding(0).moment(), 2)).hasSize(1);
    }
}
