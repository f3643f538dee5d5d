package dev.rewound.sim;

import static dev.rewound.sim.ClockTable.BELL;
import static dev.rewound.sim.ClockTable.EXPONENTIAL;
import static dev.rewound.sim.ClockTable.NEARER;
import static dev.rewound.sim.ClockTable.UNIFORM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The rows of the clock table, on fewer seeds. */
class ClockTableTest {
    static Stream<Link> jitteryLinks() {
        return Stream.of(UNIFORM, EXPONENTIAL);
    }

    static Stream<Named<ClockCase>> matches() {
        return Stream.of(
                        ClockCase.match("Uniform", UNIFORM, 3),
                        ClockCase.match("Exponential", EXPONENTIAL, 3),
                        ClockCase.lateJoin("Uniform", UNIFORM, 3),
                        ClockCase.routeChange("Longer route", NEARER, UNIFORM, 5),
                        ClockCase.routeChange("Shorter route", UNIFORM, NEARER, 5))
                .map(scenario -> Named.of(scenario.name(), scenario));
    }

    @ParameterizedTest
    @MethodSource("jitteryLinks")
    void inTheLobbyItConvergesTwiceAsWellAsTheBestBaseline(Link link) {
        assertHolds(ClockCase.lobby("", link, 2, 5), 200);
        ClockErrors.Summary errors = assertHolds(ClockCase.lobby("", link, 10, 1), 100);
        assertThat(errors.estimator()).isLessThan(errors.bestBaseline() / 2);
    }

    @Test
    void underBellShapedJitterItIsCloseToTheMean() {
        ClockErrors.Summary errors = ClockErrors.measure(ClockCase.lobby("", BELL, 10, Double.NaN), 100);
        assertThat(errors.estimator()).isLessThan(errors.bestBaseline() * 1.25);
    }

    @ParameterizedTest
    @MethodSource("matches")
    void itHoldsItsTargetInAMatch(ClockCase scenario) {
        assertHolds(scenario, 30);
    }

    @Test
    void itHoldsThroughAnHourOfDrift() {
        assertHolds(ClockCase.hour("", UNIFORM, 3), 3);
    }

    @ParameterizedTest
    @EnumSource
    void itHoldsOnEveryProfile(LinkProfile profile) {
        assertHolds(ClockCase.match("", profile.link(), 3), 3);
    }

    private static ClockErrors.Summary assertHolds(ClockCase scenario, int seeds) {
        ClockErrors.Summary errors = ClockErrors.measure(scenario, seeds);
        assertThat(errors.estimator()).isLessThanOrEqualTo(scenario.targetMillis());
        assertThat(errors.outsideBound()).isZero();
        return errors;
    }
}
