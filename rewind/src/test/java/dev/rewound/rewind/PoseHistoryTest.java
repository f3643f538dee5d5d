package dev.rewound.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class PoseHistoryTest {
    private final PoseHistory history = new PoseHistory(250);

    private static Pose poseAt(double x) {
        return new Pose(new Vec3(x, 0, 0), Quat.IDENTITY, List.of());
    }

    @Test
    void itPlacesTheActorAnywhereInTheWindowAndKeepsNoMore() {
        for (int i = 0; i <= 10; i++) {
            history.add(100 * i, poseAt(i), false);
        }
        assertThat(history.at(Moment.at(750)).position().x()).isEqualTo(7.5);
        assertThat(history.at(Moment.at(699))).isNull();
        assertThat(history.at(Moment.at(1001))).isNull();
    }

    @Test
    void aPoseOutOfOrderIsRefused() {
        history.add(100, poseAt(0), false);
        assertThatIllegalArgumentException().isThrownBy(() -> history.add(100, poseAt(1), false));
    }
}
