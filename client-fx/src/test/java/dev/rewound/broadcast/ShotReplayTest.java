package dev.rewound.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.replay.MatchTrace;
import dev.rewound.rewind.Judge;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.snapshot.View;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.World;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShotReplayTest {
    /** The Arena's pillar stands from 2.8 to 4.2 m on both axes. The shooter looks past it along +Z, from 10 m before it. */
    private static final Body SHOOTER = Body.standingAt(2800, -7200);

    private static final int ARRIVAL_FRAME = 60;

    private static ShotReplay shotAt(int arrivesAtXMm, int zMm) {
        return ShotReplay.of(traceOfShot(arrivesAtXMm, zMm, false), 0).orElseThrow();
    }

    /** Bo runs along +X at 6 m/s, and is shot in the head as Ada saw them six snapshots ago. */
    private static Trace traceOfShot(int arrivesAtXMm, int zMm, boolean spawnProtected) {
        MatchTrace match = new MatchTrace();
        match.header(MatchHeader.newBuilder()
                .setWorld(World.newBuilder().setUrl("Arena"))
                .setRule("exact")
                .setRewindWindowMs(1000)
                .build());
        match.actor(Seat.newBuilder().setId(1).setName("Ada").build());
        match.actor(Seat.newBuilder().setId(2).setName("Bo").build());
        for (int number = 0; number <= ARRIVAL_FRAME; number++) {
            Body victim = Body.standingAt(arrivesAtXMm - 200 * (ARRIVAL_FRAME - number), zMm);
            match.frame(new Frame(
                    number,
                    List.of(
                            PlayerState.of(1, 1, 100, SHOOTER, new Aim(0, 0), false),
                            PlayerState.of(2, 1, 50, victim, new Aim(0, 0), false))));
        }
        Aim aim = Aim.along(Body.metres(arrivesAtXMm - 1200, 1680, zMm).minus(SHOOTER.muzzle()));
        match.shot(ShotWire.fired(1, SHOOTER, aim, new View(ARRIVAL_FRAME - 6, 1, 0))
                .setVerdict(ShotVerdict.newBuilder()
                        .setOutcome(ShotVerdict.Outcome.HIT)
                        .setSeat(2)
                        .setSpawnProtected(spawnProtected)
                        .setReceivedMicros(2_010_000))
                .build());
        return match.trace();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theInspectorSaysThatAHitOnAProtectedPlayerDidNoDamage(boolean spawnProtected) {
        Trace trace = traceOfShot(0, 0, spawnProtected);

        String sentence = new ShotStudy(trace, trace.shots().get(0)).sentence();

        assertThat(sentence).startsWith("Hit Bo's head");
        assertThat(sentence.contains("It did no damage: Bo had spawn protection."))
                .isEqualTo(spawnProtected);
    }

    @Test
    void aVictimWhoHadReachedCoverIsToldForHowLongAndWhy() {
        // Their trailing arm, 0.37 m from their middle, went behind the pillar 0.48 m or 80 ms before the last
        // snapshot.
        ShotReplay replay = shotAt(3650, 5000);

        assertThat(ReplayCaption.forVictim(replay).sentence())
                .matches(
                        "You were behind the pillar for (85|90) ms\\. On their screen, 210 ms behind, you were not\\.");
        assertThat(ReplayCaption.of(replay).sentence())
                .startsWith("Bo was behind the pillar")
                .endsWith("On Ada's screen, 210 ms behind, Bo was not.");
    }

    @Test
    void aVictimWithAnArmStillShowingIsNotSaidToBeInCover() {
        assertThat(ReplayCaption.forVictim(shotAt(3140, 5000)))
                .isEqualTo(new ReplayCaption(
                        "Eliminated by Ada",
                        "On their screen, 210 ms behind, you were 1.2 m from where you really stood.",
                        false));
    }

    @Test
    void aKilledPlayersReplayHoldsOnlyTheTwoOfThemAndNothingAfterTheShot() {
        BotMatch lobby = new BotMatch(1, 6, LobbySettings.newBuilder().setMap("Yard"));
        Session session = lobby.players.get(0).session();
        List<ShotReplay> replays = new ArrayList<>();
        session.addListener(new FatalShots(session, replays::add));
        lobby.fill().rig.runUntil(() -> !replays.isEmpty(), 60);

        ShotReplay replay = replays.get(0);
        Trace trace = replay.trace();
        assertThat(trace.tracks())
                .filteredOn(track -> track.size() > 0)
                .extracting(track -> track.actor().id())
                .containsExactlyInAnyOrder("1", replay.shooter());
        assertThat(trace.posed().toMs())
                .isLessThanOrEqualTo(trace.shots().get(0).timing().receivedMs());
        assertThat(Judge.firstEntry(
                        replay.ray(), replay.rewoundAt(0).orElseThrow().figure().hitboxes()))
                .isFinite();
    }
}
