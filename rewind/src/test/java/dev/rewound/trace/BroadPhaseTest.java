package dev.rewound.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.SphereTree;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BroadPhaseTest {
    private final Random random = new Random(1);

    @Test
    void aCrowdedLevelGivesTheVerdictsOfTryingEverything() {
        Trace trace = crowdedLevel();
        Set<Outcome> met = EnumSet.noneOf(Outcome.class);
        for (Shot shot : trace.shots()) {
            double fromMs = random.nextDouble(-50, 2050);
            double blendMs = random.nextBoolean() ? 0 : random.nextDouble(200);
            Moment moment = new Moment(fromMs, fromMs + blendMs / 2, fromMs + blendMs);
            ShotJudge judge = new ShotJudge(trace, shot);
            LoggedScene all = judge.scene(Side.SERVER, moment);
            Verdict verdict = judge.verdict(moment);
            assertThat(verdict).isEqualTo(Judge.judge(all.ray(), all.figures(), trace.obstacles(), Shape.NEVER));
            met.add(verdict.outcome());
        }
        assertThat(met).contains(Outcome.HIT, Outcome.MISS, Outcome.BLOCKED);
    }

    @Test
    void aShotsTargetIsTheOneFoundByPlacingEveryone() {
        Trace trace = crowdedLevel();
        List<Double> gaps = new ArrayList<>();
        for (Shot shot : trace.shots()) {
            Moment moment = Moment.at(random.nextDouble(300, 1900));
            Approach nearest =
                    Approach.nearest(new ShotJudge(trace, shot).scene(Side.SERVER, moment), Bullet.PLAIN, null);
            assertThat(ShotStudy.target(
                            trace,
                            new Review(
                                    shot,
                                    Rule.EXACT,
                                    moment,
                                    Verdict.MISS,
                                    null,
                                    null,
                                    Review.Status.NOT_COMPARED,
                                    false)))
                    .isEqualTo(nearest.actor());
            gaps.add(nearest.gap());
        }
        assertThat(gaps).anyMatch(gap -> gap > 0 && gap < 0.5).anyMatch(gap -> gap > 2);
    }

    @Test
    void aRayIsTriedAgainstOnlyWhatLiesOnItsLine() {
        List<Vec3> grid = IntStream.range(0, 10_000)
                .mapToObj(i -> new Vec3(i % 100, 0, Math.floorDiv(i, 100)))
                .toList();
        SphereTree<Vec3> tree = new SphereTree<>(grid, center -> new Sphere(center, 0.4));
        assertThat(tree.along(Ray.between(new Vec3(-1, 0, 7), new Vec3(101, 0, 7)), 0))
                .containsExactlyInAnyOrderElementsOf(grid.subList(700, 800));
    }

    private Trace crowdedLevel() {
        List<String> lines = new ArrayList<>(List.of(SampleTraces.HEADER));
        for (int i = 0; i < 500; i++) {
            lines.add("{'obstacle':{'box':{'center':" + json(anywhere())
                    + ",'halfSize':[0.5,0.2,0.3],'rotation':[1,2,3,4]}}}");
        }
        for (int actor = 0; actor < 60; actor++) {
            lines.add("{'actor':{'id':" + actor
                    + ",'hitboxes':[{'name':'head','sphere':{'center':[0,1,0],'radius':1}}]}}");
            Vec3 at = anywhere();
            for (int timeMs = random.nextInt(300); timeMs < 2000; timeMs += 1 + random.nextInt(30)) {
                boolean jumps = random.nextInt(50) == 0;
                at = jumps ? anywhere() : at.plus(anywhere().times(0.05));
                lines.add("{'pose':{'actor':" + actor + ",'timeMs':" + timeMs + ",'position':" + json(at)
                        + ",'teleported':" + jumps + ",'absent':" + (!jumps && random.nextInt(50) == 0) + "}}");
            }
        }
        for (int id = 0; id < 2000; id++) {
            lines.add("{'shot':{'id':" + id + ",'shooter':0,'receivedMs':0,'start':" + json(anywhere()) + ",'end':"
                    + json(anywhere()) + "}}");
        }
        return SampleTraces.of(lines.toArray(String[]::new));
    }

    private Vec3 anywhere() {
        return new Vec3(random.nextDouble(-20, 20), random.nextDouble(-3, 3), random.nextDouble(-20, 20));
    }

    private static String json(Vec3 v) {
        return List.of(v.x(), v.y(), v.z()).toString();
    }
}
