package dev.rewound.trace;

import static dev.rewound.trace.SampleTraces.ACTORS;
import static dev.rewound.trace.SampleTraces.CROSSING;
import static dev.rewound.trace.SampleTraces.HEADER;
import static dev.rewound.trace.SampleTraces.first;
import static dev.rewound.trace.SampleTraces.pose;
import static dev.rewound.trace.SampleTraces.shot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final String AT_500 = shot("'viewMs':500,'receivedMs':700");
    private static final String IN_LINE = "'position':[0,0,10]";
    private static final String ASIDE = "'position':[9,0,10]";

    private static Outcome outcome(String... lines) {
        return first(SampleTraces.of(HEADER, ACTORS, String.join("\n", lines)))
                .verdict()
                .outcome();
    }

    @ParameterizedTest
    @ValueSource(strings = {"metres", "unreal"})
    void everyVerdictOfASyntheticSampleIsTheExpectedOne(String name) throws IOException {
        Trace trace = SampleTraces.sample(name);
        Map<String, Verdict> verdicts = SampleTraces.verdicts(trace);
        List<String> expectations =
                SampleTraces.sampleText(name + ".expected").lines().toList();
        assertThat(verdicts).hasSameSizeAs(expectations);
        ObjectMapper json = new ObjectMapper();
        for (String line : expectations) {
            JsonNode expected = json.readTree(line);
            Verdict verdict = verdicts.get(expected.get("id").asText());
            assertThat(verdict.outcome().label())
                    .as(line)
                    .isEqualTo(expected.get("outcome").asText());
            assertThat(verdict.actor())
                    .as(line)
                    .isEqualTo(expected.path("actor").textValue());
            assertThat(verdict.hitbox())
                    .as(line)
                    .isEqualTo(expected.path("hitbox").textValue());
            if (expected.has("distance")) {
                assertThat(verdict.distance())
                        .as(line)
                        .isCloseTo(
                                expected.get("distance").asDouble(),
                                within(trace.header().unitsPerMeter() / 1000));
            } else {
                assertThat(verdict.distance()).as(line).isNull();
            }
        }
    }

    @Test
    void everyVerdictOfTheGodotSampleIsTheEnginesOwnRayCast() {
        Trace trace = SampleTraces.sample("godot");
        assertThat(trace.shots()).hasSize(146).allSatisfy(shot -> {
            Verdict verdict = trace.review(shot).verdict();
            assertThat(verdict.actor()).isEqualTo(shot.claimed().actor());
            assertThat(verdict.hitbox()).isEqualTo(shot.claimed().hitbox());
        });
    }

    @Test
    void theEarlierPoseHoldsUntilATeleportOrAnAbsence() {
        assertThat(outcome(pose(0, IN_LINE), pose(1000, ASIDE), AT_500)).isEqualTo(Outcome.MISS);
        assertThat(outcome(pose(0, IN_LINE), pose(1000, ASIDE + ",'teleported':true"), AT_500))
                .isEqualTo(Outcome.HIT);
        assertThat(outcome(pose(0, IN_LINE), pose(1000, "'absent':true"), AT_500))
                .isEqualTo(Outcome.HIT);
    }

    @Test
    void anActorIsNotThereOutsideItsPosesOrWhileAbsent() {
        String shooter = pose(500, ASIDE).replace("'b'", "'a'");
        assertThat(outcome(shooter, pose(501, IN_LINE), pose(1000, IN_LINE), AT_500))
                .isEqualTo(Outcome.MISS);
        assertThat(outcome(shooter, pose(0, IN_LINE), pose(499, IN_LINE), AT_500))
                .isEqualTo(Outcome.MISS);
        assertThat(outcome(pose(0, IN_LINE), pose(499, IN_LINE), AT_500)).isEqualTo(Outcome.UNJUDGED);
        assertThat(outcome(pose(0, IN_LINE), pose(400, "'absent':true"), pose(1000, IN_LINE), AT_500))
                .isEqualTo(Outcome.MISS);
        assertThat(outcome(pose(500, IN_LINE), AT_500)).isEqualTo(Outcome.HIT);
    }

    @Test
    void aDeathAndARespawnAtOneInstantEndInTheRespawnInEitherOrder() {
        String death = pose(400, "'absent':true");
        String respawn = pose(400, IN_LINE + ",'teleported':true");
        assertThat(outcome(death, respawn, pose(1000, IN_LINE), AT_500)).isEqualTo(Outcome.HIT);
        assertThat(outcome(respawn, death, pose(1000, IN_LINE), AT_500)).isEqualTo(Outcome.HIT);
    }

    @Test
    void aTieDoesNotDependOnTheOrderOfTheActors() {
        String twin = (ACTORS.lines().toList().get(1) + "\n" + CROSSING).replace("'b'", "'c'");
        assertThat(first(SampleTraces.of(HEADER, twin, ACTORS, CROSSING, AT_500))
                        .verdict()
                        .actor())
                .isEqualTo("b");
        assertThat(first(SampleTraces.of(HEADER, ACTORS, twin, CROSSING, AT_500))
                        .verdict()
                        .actor())
                .isEqualTo("b");
    }

    @Test
    void aViewBetweenDistantPosesSkipsThoseBetween() {
        String skipping = shot("'viewMs':500,'viewFromMs':0,'viewToMs':1000,'receivedMs':1100");
        assertThat(outcome(CROSSING, pose(500, ASIDE), AT_500)).isEqualTo(Outcome.MISS);
        assertThat(outcome(CROSSING, pose(500, ASIDE), skipping)).isEqualTo(Outcome.HIT);
    }

    @Test
    void animatedHitboxesBlendByNameWhateverTheirOrder() {
        String foot = "{'name':'foot','sphere':{'center':[0,-9,0],'radius':0.1}}";
        String hand = "{'name':'hand','sphere':{'center':[%d,0,0],'radius':0.1}}";
        Trace trace = SampleTraces.of(
                HEADER,
                ACTORS,
                AT_500,
                pose(0, ASIDE + ",'hitboxes':[" + hand.formatted(-12) + "," + foot + "]"),
                pose(1000, ASIDE + ",'hitboxes':[" + foot + "," + hand.formatted(-6) + "]"));
        assertThat(first(trace).verdict()).isEqualTo(new Verdict(Outcome.HIT, "b", "hand", 9.9, null));
    }

    @Test
    void movingCoverBlocksWhereItWasAtTheView() {
        String door = """
                {'actor':{'id':'d','cover':true,'hitboxes':[{'name':'leaf','box':{'center':[0,0,0],'halfSize':[1,1,0.5]}}]}}
                {'pose':{'actor':'d','timeMs':0,'position':[0,0,5]}}
                {'pose':{'actor':'d','timeMs':1000,'position':[0,%d,5]}}""";
        assertThat(outcome(CROSSING, door.formatted(1), AT_500)).isEqualTo(Outcome.BLOCKED);
        assertThat(outcome(CROSSING, door.formatted(3), AT_500)).isEqualTo(Outcome.HIT);
    }

    @ParameterizedTest
    @CsvSource({"500, 9, BLOCKED", "500, 11, HIT", "100, 9, MISS"})
    void blockedAtStandsInForTheLevel(int viewMs, int blockedAt, Outcome expected) {
        assertThat(outcome(CROSSING, shot("'viewMs':" + viewMs + ",'receivedMs':700,'blockedAt':" + blockedAt)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "500.1, 500.1, HIT",
        "500.1, 500, REJECTED",
        "500.1, 700.1, HIT",
        "500.1, 700.2, REJECTED",
        "499.9, 699.9, HIT"
    })
    void aViewMustLieWithinTheWindowEndsIncluded(String viewMs, String receivedMs, Outcome expected) {
        Trace trace = SampleTraces.of(
                "{'header':{'version':1,'maxRewindMs':200}}",
                ACTORS,
                CROSSING,
                shot("'viewMs':" + viewMs + ",'receivedMs':" + receivedMs));
        assertThat(first(trace).verdict().outcome()).isEqualTo(expected);
    }

    @Test
    void precisionHoldsFarFromTheOriginAndInUnixTime() {
        Trace trace = SampleTraces.of(
                HEADER,
                ACTORS,
                "{'pose':{'actor':'b','timeMs':1790000000000.25,'position':[19995.000001,0,20010]}}",
                "{'pose':{'actor':'b','timeMs':1790000001000.25,'position':[20005.000001,0,20010]}}",
                "{'shot':{'id':1,'shooter':'a','start':[20000.000001,0,20000],'end':[20000.000001,0,20020],'viewMs':1790000000530.25,'receivedMs':1790000000700}}");
        assertThat(first(trace).verdict().distance()).isCloseTo(9.6, within(1e-8));
    }

    @Test
    void aShotWithoutAViewIsJudgedByPingDelay() {
        Review review = first(SampleTraces.of(
                "{'header':{'version':1,'interpolationMs':100}}",
                ACTORS,
                CROSSING,
                shot("'receivedMs':750,'pingMs':150")));
        assertThat(review.rule()).isEqualTo(Rule.PING_DELAY);
        assertThat(review.rewindMs()).isEqualTo(250);
        assertThat(review.verdict().outcome()).isEqualTo(Outcome.HIT);
    }

    @Test
    void aSeenSceneOverridesThePosesAndLeavesOutTheShooter() {
        String seen = "'seen':{'hitboxes':[{'actor':'a','name':'head','sphere':{'center':[0,0,0],'radius':1}}]}";
        assertThat(outcome(CROSSING, shot("'viewMs':500,'receivedMs':700," + seen)))
                .isEqualTo(Outcome.MISS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            500 | 'weapon':'any'                                  | false
            500 | 'claimed':{'actor':'b'}                         | false
            500 | 'claimed':{}                                    | true
            500 | 'claimed':{'actor':'b','hitbox':'foot'}         | true
            500 | 'verdict':{'outcome':'hit','actor':'a'}         | true
            500 | 'verdict':{'outcome':'rejected','actor':'b'}    | true
            100 | 'claimed':{},'verdict':{'outcome':'blocked'}    | false
            100 | 'verdict':{'outcome':'rejected'}                | false
            """)
    void aShotIsDisputedWhenAnyTwoResultsDifferOnWhoOrWhere(int viewMs, String results, boolean disputed) {
        Trace trace =
                SampleTraces.of(HEADER, ACTORS, CROSSING, shot("'viewMs':" + viewMs + ",'receivedMs':700," + results));
        assertThat(first(trace).disputed()).isEqualTo(disputed);
    }

    @Test
    void aRefusalThatNoSceneShowsStandsUnderEveryRuleInARewoundMatchOnly() {
        String refused = shot("'viewMs':500,'receivedMs':700,'verdict':{'outcome':'rejected','reason':'shooter-dead'}");
        Trace match = SampleTraces.of("{'header':{'version':1,'rwRule':'exact'}}", ACTORS, CROSSING, refused);
        assertThat(Rule.values())
                .allSatisfy(rule -> assertThat(
                                match.review(match.shots().get(0), rule).verdict())
                        .isEqualTo(Verdict.rejected("shooter-dead")));
        assertThat(outcome(CROSSING, refused)).isEqualTo(Outcome.HIT);
    }
}
