package dev.rewound.trace.analysis;

import static dev.rewound.trace.SampleTraces.ACTORS;
import static dev.rewound.trace.SampleTraces.CROSSING;
import static dev.rewound.trace.SampleTraces.HEADER;
import static dev.rewound.trace.SampleTraces.pose;
import static dev.rewound.trace.SampleTraces.shot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy.Ghost;
import dev.rewound.trace.record.LoggedScene;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShotStudyTest {
    private static final String AT_500 = shot("'viewMs':500,'receivedMs':740");
    private static final String LOST_HIT =
            shot("'viewMs':500,'receivedMs':740,'pingMs':186,'claimed':{'actor':'b'},'verdict':{'outcome':'miss'}");
    private static final String HALF_PING = "{'header':{'version':1,'rwRule':'half-ping'}}";

    private static ShotStudy study(String header, String... lines) {
        Trace trace = SampleTraces.of(header, ACTORS, String.join("\n", lines));
        return new ShotStudy(trace, trace.shots().get(0));
    }

    private static double x(LoggedScene sight) {
        return sight.figures().get(0).position().x();
    }

    private static String scene(String name, double muzzleY, double headX) {
        return "{'shot':{'id':1,'%s':{'start':[0,%s,0],'end':[0,%s,20],'hitboxes':[{'actor':'b','name':'head','sphere':{'center':[%s,0,10],'radius':0.5}}]}}}"
                .formatted(name, muzzleY, muzzleY, headX);
    }

    @Test
    void aLostHitIsToldWithItsNumbers() {
        assertThat(study(HALF_PING, CROSSING, LOST_HIT).sentence())
                .isEqualTo(
                        "Missed Bo's head by 4 cm. On the shooter's screen it was a hit on Bo's head."
                                + " The server rewound 186 ms, but the shooter saw 240 ms back; the target moved 54 cm in between.");
    }

    @Test
    void aHitOnTheShooterIsToldAsSuch() {
        assertThat(study(
                                HEADER,
                                CROSSING,
                                shot("'viewMs':500,'receivedMs':740,'verdict':{'outcome':'hit','actor':'a'}"))
                        .sentence())
                .startsWith("The server's result was a hit on the shooter's own body.");
    }

    @Test
    void anActorWithOnlyANumberIsCalledAnActor() {
        Trace trace =
                SampleTraces.of(HEADER, ACTORS.replace("'b','name':'Bo'", "7"), CROSSING.replace("'b'", "7"), AT_500);
        assertThat(new ShotStudy(trace, trace.shots().get(0)).sentence()).startsWith("Hit Actor 7's head");
    }

    @Test
    void lengthsAreToldInMetresWhateverTheUnits() {
        assertThat(study(
                                "{'header':{'version':1,'unitsPerMeter':100}}",
                                CROSSING,
                                shot("'viewMs':590,'receivedMs':740"))
                        .sentence())
                .startsWith("Missed Bo's head by 4 mm.");
    }

    @Test
    void theScenesPlaceTheTargetAsSeenAsRewoundAndAtArrival() {
        ShotStudy study = study(HALF_PING, CROSSING, LOST_HIT);
        assertThat(x(study.seen())).isCloseTo(0, within(1e-9));
        assertThat(x(study.rewound())).isCloseTo(0.54, within(1e-9));
        assertThat(x(study.arrival())).isCloseTo(2.4, within(1e-9));
        assertThat(study.approach(study.rewound()).onHitbox().distanceTo(new Vec3(0.04, 0, 10)))
                .isLessThan(1e-6);
    }

    @Test
    void anotherGamesRewindIsUnknownOrSaidToBeEstimated() {
        ShotStudy unknown = study(HEADER, CROSSING, LOST_HIT);
        assertThat(unknown.rewound()).isNull();
        assertThat(unknown.sentence())
                .startsWith("The server's result was a miss. On the shooter's screen it was a hit");
        ShotStudy estimated = new ShotStudy(
                unknown.trace(),
                unknown.review().shot(),
                new ShotStudy.Diagnosed(null, Moment.at(unknown.review().shot().timeMs() - 186), ""));
        assertThat(estimated.sentence()).contains("Going by all its verdicts, the server rewound 186 ms");
    }

    @Test
    void aHitOnSomeoneWhoHadReachedCoverIsPointedOut() {
        String wall = "{'obstacle':{'name':'the wall','box':{'center':[%s,0,5],'halfSize':[0.5,1,0.1]}}}";
        assertThat(study(HEADER, CROSSING, wall.formatted(1.2), AT_500).sentence())
                .endsWith("Bo had already reached cover when the shot arrived.");
        assertThat(study(HEADER, CROSSING, wall.formatted(-1.2), AT_500).sentence())
                .doesNotContain("cover");
        assertThat(study(HEADER, CROSSING, wall.formatted(0), AT_500).sentence())
                .startsWith("Blocked by the wall after 4.9 m, on its way to Bo's head.");
    }

    @Test
    void aRefusalGivesItsReason() {
        assertThat(study("{'header':{'version':1,'maxRewindMs':200}}", CROSSING, AT_500)
                        .sentence())
                .startsWith("Rejected: the shooter saw 240 ms back, and the server rewinds at most 200 ms.");
        assertThat(study(
                                HALF_PING,
                                CROSSING,
                                shot(
                                        "'viewMs':500,'receivedMs':740,'verdict':{'outcome':'rejected','reason':'shooter-dead'}"))
                        .sentence())
                .isEqualTo(
                        "Rejected: the shooter had already died when it arrived. On the shooter's screen it was a hit on Bo's head.");
    }

    @Test
    void theClaimOfAShooterWhoHadDiedIsNotDoubted() {
        String refused =
                "'viewMs':100,'receivedMs':740,'claimed':{'actor':'b'},'verdict':{'outcome':'rejected','reason':'shooter-dead'}";

        assertThat(study(HALF_PING, CROSSING, shot(refused)).sentence())
                .contains("On the shooter's screen it was a hit")
                .doesNotContain("bear out");
    }

    @Test
    void aShotWithoutAViewSaysHowItWasJudged() {
        assertThat(study(HEADER, CROSSING, shot("'receivedMs':740,'pingMs':240"))
                        .sentence())
                .endsWith(
                        "It has no viewMs, so it is judged by ping-delay, 240 ms back; the header has no interpolationMs, so no delay is counted.");
    }

    @Test
    void twoScenesNameTheHitboxOrTheMuzzleThatDiffersMost() {
        assertThat(study(HEADER, scene("seen", 0, 0), scene("rewound", 0.1, 0.7))
                        .sentence())
                .endsWith("differ most in Bo's head, by 70 cm.");
        ShotStudy muzzle = study(HEADER, scene("seen", 0, 0), scene("rewound", 0.6, 0.1));
        assertThat(muzzle.sentence()).endsWith("differ most in the muzzle, by 60 cm.");
        assertThat(muzzle.sweep()).isNull();
        assertThat(muzzle.arrival()).isNull();
    }

    @Test
    void aPelletIsToldWithItsBlast() {
        String pellet = shot("'viewMs':500,'receivedMs':740,'group':9");
        assertThat(study(
                                HEADER,
                                CROSSING,
                                pellet,
                                pellet.replace("'id':1", "'id':2").replace("[0,0,20]", "[0,9,20]"))
                        .sentence())
                .endsWith("It is one of 2 pellets: 1 hit as the shooter saw them, and 0 disputed.");
    }

    @Test
    void theSweepFindsTheRewindsThatWouldHit() {
        assertThat(study(HEADER, CROSSING, AT_500).sweep().hitSpans())
                .singleElement()
                .satisfies(span -> {
                    assertThat(span.fromMs()).isCloseTo(190, within(0.1));
                    assertThat(span.toMs()).isCloseTo(290, within(0.1));
                });
    }

    @Test
    void theTrailGoesBackFromThePosesAroundTheViewAsFarAsARespawn() {
        String poses = IntStream.range(0, 10)
                .mapToObj(i -> pose(i * 100, "'position':[3,0,10],'teleported':" + (i == 2)))
                .collect(Collectors.joining("\n"));
        ShotStudy study = study(HEADER, poses, shot("'viewMs':540,'receivedMs':740"));
        assertThat(study.target()).isEqualTo("b");
        assertThat(study.posesAroundView()).map(Ghost::timeMs).containsExactly(500.0, 600.0);
        assertThat(study.trail()).map(Ghost::timeMs).containsExactly(400.0, 300.0, 200.0);
    }
}
