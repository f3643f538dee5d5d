package dev.rewound.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Rule;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import dev.rewound.v1.Kill;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.ShotVerdict.Outcome;
import dev.rewound.v1.ShotVerdict.Reason;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final Command RUN = new Command(true, 64, false, false, Duel.STILL.aim());

    private final Duel duel = new Duel(GameMap.CLOCK_LAB, Rule.EXACT, 0);
    private final Duel.Client shooter = duel.shooter;
    private final Duel.Client target = duel.target;

    private static ShotVerdict shootWhereTheTargetWas(Duel duel) {
        duel.shooter.runTo(0, -5);
        duel.target.runTo(0, 5);
        View seen = duel.shooter.now();
        Vec3 head = duel.target.head();
        for (int i = 0; i < 15; i++) {
            duel.target.step(RUN, 2);
            duel.pass(1);
        }
        return duel.shooter.fire(head, seen);
    }

    private void killTarget() {
        shooter.fire(target.head(), shooter.now());
        shooter.fire(target.head(), shooter.now());
    }

    @Test
    void aShotHitsWhereTheShooterSawTheTarget() {
        ShotVerdict verdict = shootWhereTheTargetWas(duel);
        assertThat(List.of(verdict.getOutcome(), verdict.getSeat(), verdict.getHitbox(), verdict.getDamage()))
                .containsExactly(Outcome.HIT, 2, 0, 50);
    }

    @Test
    void theSameShotMissesInALobbyThatDoesNotRewind() {
        assertThat(shootWhereTheTargetWas(new Duel(GameMap.CLOCK_LAB, Rule.NONE, 0))
                        .getOutcome())
                .isEqualTo(Outcome.MISS);
    }

    @Test
    void hitsWorkAfter49DaysOfUptimeAndPastSnapshot2To32() {
        Duel old = new Duel(GameMap.CLOCK_LAB, Rule.EXACT, TimeUnit.DAYS.toMicros(50));
        old.nowMicros += Ticks.dueMicros((1L << 32) - 100);
        old.shooter.lastShot = 1L << 32;
        old.shooter.stalled = true;
        old.target.stalled = true;
        old.pass(1);
        old.shooter.stalled = false;
        old.target.stalled = false;
        assertThat(shootWhereTheTargetWas(old).getDamage()).isEqualTo(50);
        assertThat(old.shooter.newest().number()).isGreaterThan(1L << 32);
    }

    @Test
    void twoHeadshotsKillAndTheVictimRespawnsWithFullHealth() {
        killTarget();
        duel.pass(1);
        assertThat(duel.kills)
                .containsExactly(Kill.newBuilder()
                        .setKiller(1)
                        .setVictim(2)
                        .setHitbox("head")
                        .build());
        assertThat(shooter.newest().player(2).alive()).isFalse();
        duel.pass(60);
        assertThat(shooter.newest().player(2).health()).isEqualTo(100);
    }

    @Test
    void aHitOnSomeoneWhoHasJustSpawnedDoesNoDamageForTwoSeconds() {
        killTarget();
        duel.pass(72);
        ShotVerdict verdict = shooter.fire(target.head(), shooter.now());
        assertThat(List.of(verdict.getOutcome(), verdict.getDamage(), verdict.getSpawnProtected()))
                .containsExactly(Outcome.HIT, 0, true);

        duel.pass(45);
        assertThat(shooter.newest().player(2)).matches(PlayerState::spawnProtected);
        duel.pass(5);
        assertThat(shooter.newest().player(2).spawnProtected()).isFalse();
        assertThat(shooter.fire(target.head(), shooter.now()).getDamage()).isEqualTo(50);
    }

    @Test
    void firingEndsSpawnProtection() {
        killTarget();
        duel.pass(62);
        target.fire(Vec3.ZERO, target.now());
        assertThat(shooter.fire(target.head(), shooter.now()).getDamage()).isEqualTo(50);
    }

    @Test
    void reconnectingGivesNoSpawnProtection() {
        duel.match.disconnected(2);
        duel.match.entered(target, duel.nowMicros);
        duel.pass(1);
        assertThat(shooter.fire(target.head(), shooter.now()).getDamage()).isEqualTo(50);
    }

    @Test
    void aHitOnSomeoneWhoDiedMeanwhileDoesNoDamage() {
        killTarget();
        ShotVerdict verdict = shooter.fire(target.head(), shooter.now());
        assertThat(verdict.getOutcome()).isEqualTo(Outcome.HIT);
        assertThat(verdict.getDamage()).isZero();
        assertThat(duel.kills).hasSize(1);
    }

    @Test
    void theOldBodysHitDoesNoDamageToTheNewOne() {
        Duel slow = new Duel(GameMap.CLOCK_LAB, Rule.EXACT, 0, 3_000_000);
        View seen = slow.shooter.now();
        Vec3 head = slow.target.head();
        slow.shooter.fire(head, seen);
        slow.shooter.fire(head, seen);
        slow.pass(65);
        assertThat(slow.shooter.newest().player(2).alive()).isTrue();
        ShotVerdict verdict = slow.shooter.fire(head, seen);
        assertThat(verdict.getOutcome()).isEqualTo(Outcome.HIT);
        assertThat(verdict.getDamage()).isZero();
    }

    @Test
    void aShotFromSomeoneWhoDiedMeanwhileIsRejectedEvenAfterTheyRespawn() {
        long oldPlacement = target.placement;
        killTarget();
        assertThat(target.fire(shooter.head(), target.now()).getReason()).isEqualTo(Reason.SHOOTER_DEAD);
        duel.pass(65);
        assertThat(target.verdictOn(target.shot(shooter.head(), target.now()).setPlacement(oldPlacement))
                        .getReason())
                .isEqualTo(Reason.SHOOTER_DEAD);
    }

    @Test
    void aShotAfterTheMatchIsRejected() {
        duel.match.finished();
        assertThat(shooter.fire(target.head(), shooter.now()).getReason()).isEqualTo(Reason.MATCH_OVER);
    }

    @Test
    void aBurstAfterAFiveSecondStallIsSimulatedWholeAndShownSmoothly() {
        duel.pass(150);
        long placement = shooter.placement;
        shooter.step(new Command(true, 128, false, true, Duel.STILL.aim()), 300);
        assertThat(shooter.placement).isEqualTo(placement);
        assertThat(duel.match.position(1)).contains(shooter.body.position());
        duel.pass(1);
        assertThat(target.newest().player(1).z()).isNotEqualTo(shooter.body.z());
        duel.pass(3);
        assertThat(target.newest().player(1).z()).isEqualTo(shooter.body.z());
    }

    @Test
    void aServerThatPausedSendsOneSnapshotAndGoesOn() {
        int before = shooter.frames.size();
        long number = shooter.newest().number();
        duel.nowMicros += 5_000_000;
        duel.pass(2);
        assertThat(shooter.frames.subList(before, shooter.frames.size()))
                .map(Frame::number)
                .containsExactly(number + 150, number + 151);
    }

    @Test
    void aClientThatIsBehindIsSkippedAndThenCaughtUpByAKeyframe() {
        int before = shooter.frames.size();
        shooter.stalled = true;
        duel.pass(150);
        assertThat(shooter.frames.size() - before).isEqualTo(31);
        shooter.stalled = false;
        duel.pass(3);
        assertThat(shooter.newest()).isEqualTo(target.newest());
    }

    @Test
    void reconnectingKeepsPlaceAndHealth() {
        shooter.fire(target.head(), shooter.now());
        duel.match.disconnected(2);
        duel.pass(1);
        assertThat(shooter.newest().player(2)).isNull();
        Duel.Client again = duel.new Client(2);
        duel.match.entered(again, duel.nowMicros);
        duel.pass(1);
        assertThat(again.body).isEqualTo(target.body);
        assertThat(again.newest().player(2).health()).isEqualTo(50);
    }
}
