package dev.rewound.broadcast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.geometry.Vec3;
import dev.rewound.replay.MatchTrace;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.trace.Trace;
import dev.rewound.ui.spectator.camera.BroadcastCameras;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.v1.Kill;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.PlayerResult;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The director, the scores and the best moments, on one seeded match of eight bots. */
class DirectorTest {
    private static final MatchTrace PLAYED = new BotMatch(
                    3, 8, LobbySettings.newBuilder().setMap("Yard").setTeams(2).setMatchSeconds(40))
            .play();

    private final Trace trace = PLAYED.trace();
    private final MatchIndex match = new MatchIndex(trace);

    @Test
    void seeingAheadShowsTwiceTheLeadersShareAndNoShotIsShorterThanTheHold() {
        KillCoverage ahead = KillCoverage.ofDirector(match, 3);
        KillCoverage live = KillCoverage.ofDirector(match, 0);

        assertThat(ahead.kills()).isGreaterThan(10);
        assertThat(ahead.share())
                .isGreaterThan(2 * KillCoverage.ofLeader(match).share())
                .isGreaterThan(live.share());
        assertThat(List.of(ahead, live))
                .allMatch(coverage -> coverage.cuts() > 5 && coverage.shortestShotMs() > Director.HOLD_MS - 0.01);
    }

    @Test
    void theScoresStartAtNothingAndEndAsTheServerStatedThem() {
        assertThat(ScoreSheet.at(match, 1500).players())
                .hasSize(8)
                .allMatch(row -> row.seat().getKills() == 0 && row.health() == 100);

        MatchResult counted = ScoreSheet.at(match, trace.span().toMs()).result();
        MatchResult stated = PLAYED.result();
        assertThat(counted.getTeamKillsList()).isEqualTo(stated.getTeamKillsList());
        assertThat(counted.getWinningTeam()).isEqualTo(stated.getWinningTeam());
        assertThat(figures(counted)).containsExactlyInAnyOrderElementsOf(figures(stated));
    }

    private static List<List<Integer>> figures(MatchResult result) {
        return result.getPlayersList().stream()
                .map(player -> List.of(
                        player.getSeat().getId(),
                        player.getSeat().getKills(),
                        player.getSeat().getDeaths(),
                        player.getShots(),
                        player.getHits(),
                        player.getHeadshots(),
                        player.getBestStreak()))
                .toList();
    }

    @Test
    void killsInAPartThatIsMissingStillCount() {
        MatchTrace late = new MatchTrace();
        late.header(MatchHeader.newBuilder()
                .setWorld(World.newBuilder().setUrl("Yard"))
                .setRule("exact")
                .build());
        late.actor(Seat.newBuilder().setId(1).setName("Ada").setKills(7).build());
        late.actor(Seat.newBuilder().setId(2).setName("Bo").setDeaths(7).build());
        late.frame(new Frame(
                900,
                Stream.of(1, 2)
                        .map(seat -> PlayerState.of(seat, 1, 100, Body.standingAt(0, 0), new Aim(0, 0), false))
                        .toList()));
        late.kill(Kill.newBuilder().setKiller(1).setVictim(2).build());

        assertThat(ScoreSheet.at(new MatchIndex(late.trace()), 31_000).ranked())
                .extracting(Seat::getName, Seat::getKills, Seat::getDeaths)
                .containsExactly(tuple("Ada", 8, 0), tuple("Bo", 0, 8));
    }

    @Test
    void everyKillAndEveryBestMomentHasAReplay() {
        assertThat(match.killsUpTo(trace.span().toMs()))
                .allSatisfy(kill -> assertThat(
                                ShotReplay.of(trace, kill.shot()).orElseThrow().target())
                        .isEqualTo(kill.victim()));

        List<Highlights.Highlight> best = Highlights.of(match).get();
        int bestStreak = PLAYED.result().getPlayersList().stream()
                .mapToInt(PlayerResult::getBestStreak)
                .max()
                .orElseThrow();
        assertThat(best)
                .extracting(Highlights.Highlight::title)
                .containsExactly("Best streak", "Longest shot", "Closest miss");
        assertThat(best.get(0).detail()).isEqualTo(bestStreak + " kills in one life");
        assertThat(ReplayCaption.of(
                                ShotReplay.of(trace, best.get(2).shots().get(0)).orElseThrow())
                        .headline())
                .contains(" misses ");
    }

    @Test
    void noCameraEntersAWallOrJumpsAndAFollowedPlayersDeathLeadsToTheKiller() {
        for (CameraAngle angle : CameraAngle.values()) {
            BroadcastCameras cameras = new BroadcastCameras();
            cameras.follow("1");
            cameras.setAngle(angle);
            Camera last = cameras.frame(match, 1500, 0, 0);
            int passedOn = 0;
            for (double timeMs = 1500; timeMs < trace.span().toMs(); timeMs += 16) {
                if (angle == CameraAngle.FREE) {
                    cameras.fly(new Vec3(0, -0.1, 0.13));
                    cameras.look(0.011, 0);
                }
                String before = cameras.lastFollowed();
                Camera camera = cameras.frame(match, timeMs, 0, 16);
                assertThat(trace.obstacles()).allMatch(solid -> solid.shape().distanceTo(camera.eye()) > 0.15);
                assertThat(camera.eye().distanceTo(last.eye()))
                        .as("%s at %s", angle, timeMs)
                        .isLessThan(2.5);
                if (!before.equals(cameras.lastFollowed())) {
                    assertThat(cameras.lastFollowed())
                            .isEqualTo(
                                    match.deathOf(before, timeMs).orElseThrow().killer());
                    passedOn++;
                }
                last = camera;
            }
            assertThat(passedOn).isPositive();
        }
    }
}
