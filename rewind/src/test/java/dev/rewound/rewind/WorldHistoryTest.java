package dev.rewound.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldHistoryTest {
    private static final Ray AHEAD = Ray.between(Vec3.ZERO, new Vec3(0, 0, 20));
    private final WorldHistory history = new WorldHistory(250);

    private void add(double timeMs, String actor, double x, double z) {
        history.add(timeMs, actor, new Pose(new Vec3(x, 0, z), Quat.IDENTITY, List.of(ball("body", 0))), false);
    }

    private static Solid ball(String name, double z) {
        return new Solid(name, new Sphere(new Vec3(0, 0, z), 0.4));
    }

    @Test
    void aRayMeetsTheOthersWhereTheyWereAndNeverItsShooter() {
        for (int timeMs : new int[] {0, 100}) {
            add(timeMs, "ada", 0, 1);
            add(timeMs, "bo", timeMs / 25.0 - 2, 10);
        }

        assertThat(history.judge(AHEAD, "ada", Moment.at(50), List.of()).actor())
                .isEqualTo("bo");
        assertThat(history.judge(AHEAD, "ada", Moment.at(100), List.of())).isEqualTo(Verdict.MISS);
        assertThat(history.judge(AHEAD, "ada", Moment.at(50), List.of(ball("wall", 5)))
                        .outcome())
                .isEqualTo(Outcome.BLOCKED);
    }

    @Test
    void anActorWhoLeftIsKeptForOneWindow() {
        add(0, "bo", 0, 10);
        add(250, "ada", 0, 1);
        assertThat(history.pose("bo", Moment.at(0))).isNotNull();

        add(251, "ada", 0, 1);
        assertThat(history.pose("bo", Moment.at(0))).isNull();
    }
}
