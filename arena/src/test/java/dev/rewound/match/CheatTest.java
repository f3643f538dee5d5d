package dev.rewound.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Rule;
import dev.rewound.snapshot.View;
import dev.rewound.v1.Input;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.ShotVerdict.Outcome;
import dev.rewound.v1.ShotVerdict.Reason;
import dev.rewound.v1.Trigger;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Each shot here is aimed at a head, and would do damage if the server believed it. */
class CheatTest {
    private final Duel duel = new Duel(GameMap.CLOCK_LAB, Rule.EXACT, 0);
    private final Duel.Client cheat = duel.shooter;
    private final Duel.Client target = duel.target;

    private void assertRejected(ShotVerdict verdict, Reason reason, int healthLeft) {
        assertThat(verdict.getOutcome()).isEqualTo(Outcome.REJECTED);
        assertThat(verdict.getReason()).isEqualTo(reason);
        duel.pass(1);
        assertThat(target.newest().player(2).health()).isEqualTo(healthLeft);
    }

    @Test
    void aViewCannotGoBackByOneStep() {
        long from = cheat.newest().number() - 1;
        cheat.submit(cheat.input(new View(from, 1, 9)));
        assertRejected(cheat.fire(target.head(), new View(from, 1, 8)), Reason.VIEW_WENT_BACK, 100);
    }

    @Test
    void aViewCannotLieInTheFuture() {
        assertRejected(cheat.fire(target.head(), new View(cheat.newest().number(), 1, 1)), Reason.VIEW_IN_FUTURE, 100);
    }

    @Test
    void aViewCannotBeOlderThanTheWindow() {
        assertRejected(cheat.fire(target.head(), View.holding(cheat.newest().number() - 31)), Reason.VIEW_TOO_OLD, 100);
        assertThat(cheat.fire(target.head(), View.holding(cheat.newest().number() - 29))
                        .getDamage())
                .isEqualTo(50);
    }

    @Test
    void aViewCannotNameSnapshotsThatWereSkipped() {
        cheat.stalled = true;
        duel.pass(45);
        assertRejected(
                cheat.fire(target.head(), View.holding(cheat.newest().number() + 5)), Reason.VIEW_NEVER_SENT, 100);
    }

    @Test
    void aViewCannotBlendAPairThatWasNotSentTogether() {
        assertRejected(
                cheat.fire(target.head(), new View(cheat.newest().number() - 4, 3, 100)), Reason.VIEW_NEVER_SENT, 100);
    }

    @Test
    void aFalseClaimDoesNoDamage() {
        Input.Builder shot = cheat.shot(target.head().plus(new Vec3(0, 3, 0)), cheat.now());
        shot.getTriggerBuilder().setClaimedSeat(2);
        ShotVerdict verdict = cheat.verdictOn(shot);
        assertThat(verdict.getOutcome()).isEqualTo(Outcome.MISS);
        assertThat(verdict.getDamage()).isZero();
    }

    @Test
    void aWallStopsTheShotAndAMovedMuzzleDoesNotGetRoundIt() {
        Duel walled = new Duel(GameMap.ARENA, Rule.EXACT, 0);
        walled.shooter.runTo(3.5, 1.5);
        walled.target.runTo(3.5, 5.5);
        assertThat(walled.shooter
                        .fire(walled.target.head(), walled.shooter.now())
                        .getOutcome())
                .isEqualTo(Outcome.BLOCKED);

        // The wire has no muzzle: a client can only aim as if it stood elsewhere.
        walled.shooter.body = Body.standingAt(6_500, 5_500);
        assertThat(walled.shooter
                        .fire(walled.target.head(), walled.shooter.now())
                        .getOutcome())
                .isEqualTo(Outcome.MISS);
    }

    @Test
    void aShotOneStepBeforeTheWeaponIsReadyIsRefused() {
        cheat.fire(target.head(), cheat.now());
        cheat.step(Duel.STILL, 10);
        assertRejected(cheat.verdictOn(cheat.shot(target.head(), cheat.now())), Reason.FIRE_TOO_FAST, 50);
    }

    @Test
    void inputsFasterThanTimeMoveNoFartherThanTheTimeAllows() {
        Vec3 start = cheat.body.position();
        long placement = cheat.placement;
        int across = Aim.along(start.times(-1)).yaw() >> 8;
        cheat.step(new Command(true, across, false, false, Duel.STILL.aim()), 5_000);
        double secondsSinceSpawn = duel.nowMicros / 1e6;
        assertThat(duel.match.position(1).orElseThrow().distanceTo(start))
                .isBetween(5.0, (secondsSinceSpawn + 0.25) * 5.5);
        assertThat(cheat.placement).isGreaterThan(placement);
        assertRejected(cheat.verdictOn(cheat.shot(target.head(), cheat.now())), Reason.INPUT_TOO_FAST, 100);
    }

    @Test
    void aReplayedShotCountsOnce() {
        Input.Builder shot = cheat.shot(target.head(), cheat.now());
        cheat.submit(shot);
        cheat.step(Duel.STILL, 20);
        assertRejected(cheat.verdictOn(shot), Reason.REPLAYED, 50);
    }

    @Test
    void hugeNumbersAreRefusedAndDisturbNothing() {
        List<UnaryOperator<Input.Builder>> faults = List.of(
                input -> input.setAcknowledged(Long.MAX_VALUE),
                input -> input.setAcknowledged(-1),
                input -> input.setViewBack(Integer.MAX_VALUE),
                input -> input.setViewSpan(-1),
                input -> input.setViewFraction(256),
                input -> input.setCommands(0, Double.doubleToLongBits(Double.NaN)),
                input -> input.setCommands(0, Double.doubleToLongBits(Double.NEGATIVE_INFINITY)),
                input -> input.addAllCommands(Collections.nCopies(100, 1L)),
                input -> input.setTrigger(Trigger.newBuilder().setId(-1)),
                input -> input.setTrigger(Trigger.newBuilder().setId(1).setClaimedHitbox(99)),
                Input.Builder::clearCommands);
        faults.forEach(fault -> cheat.submit(fault.apply(cheat.shot(target.head(), cheat.now()))));
        assertThat(cheat.received).filteredOn(ServerMessage::hasRefused).hasSameSizeAs(faults);
        assertThat(cheat.fire(target.head(), cheat.now()).getDamage()).isEqualTo(50);
    }

    @Test
    void aClaimOnASeatThatNeverPlayedIsRefusedButOneOnAPlayerWhoLeftIsJudged() {
        Duel match = new Duel(GameMap.CLOCK_LAB, Rule.EXACT, 0);
        Input.Builder shot = match.shooter.shot(match.target.head(), match.shooter.now());
        shot.getTriggerBuilder().setClaimedSeat(999);
        match.shooter.submit(shot);
        assertThat(match.shooter.received).noneMatch(ServerMessage::hasVerdict).anyMatch(ServerMessage::hasRefused);
        match.match.left(2);
        shot.getTriggerBuilder().setClaimedSeat(2);
        assertThat(match.shooter.verdictOn(shot).getOutcome()).isEqualTo(Outcome.HIT);
    }
}
