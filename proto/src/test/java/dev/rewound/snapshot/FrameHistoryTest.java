package dev.rewound.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameHistoryTest {
    private final FrameHistory history = new FrameHistory();

    private void add(long number, int life, int health, int x, int y, int yaw, int crouch) {
        history.add(new Frame(number, List.of(new PlayerState(1, life, health, x, y, 0, yaw, 0, crouch, 0, false))));
    }

    private List<Figure> halfway(long from) {
        return history.figures(new View(from, 1, 128).moment(), 2);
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
