package dev.rewound.match;

import dev.rewound.game.Delivery;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.game.PlayerConnection;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.ShotVerdict.Outcome;
import dev.rewound.v1.ShotVerdict.Reason;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Weapon;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Judges a match's shots, applies their damage and tells the shooter and the victim. It runs on its lobby's thread. */
final class ShotResolver {
    private final MatchContext context;
    private final MatchLog log;
    private final LagCompensator compensator;
    private final IntFunction<@Nullable Player> players;

    /** @param players finds a player by seat */
    ShotResolver(
            MatchContext context, MatchLog log, LagCompensator compensator, IntFunction<@Nullable Player> players) {
        this.context = context;
        this.log = log;
        this.compensator = compensator;
        this.players = players;
    }

    /** The shot is judged only if the refusal is {@code NONE}. */
    void answer(JudgedShot shot, Reason refusal, PlayerConnection shooter, long nowMicros) {
        ShotVerdict.Builder verdict =
                shot.getVerdict().toBuilder().setReason(refusal).setOutcome(Outcome.REJECTED);
        Player victim = null;
        if (refusal == Reason.NONE) {
            LagCompensator.Ruling ruling = compensator.judge(shot);
            verdict.setOutcome(Outcome.valueOf(ruling.verdict().outcome().name()))
                    .setSeat(ShotWire.seat(ruling.verdict()))
                    .setHitbox(ShotWire.hitbox(ruling.verdict()));
            victim = players.apply(verdict.getSeat());
            if (victim != null
                    && victim.alive()
                    && victim.life() == ruling.life()
                    && context.mayHurt(shot.getShooter(), victim.seat)
                    && nowMicros >= context.world().getStartMicros()) {
                damage(victim, shot, verdict, nowMicros);
            }
        }
        shooter.send(context.message().setVerdict(verdict).build(), Delivery.URGENT);
        JudgedShot judged = shot.toBuilder().setVerdict(verdict).build();
        log.shot(judged);
        if (victim != null && verdict.getDamage() > 0 && !victim.alive()) {
            context.score(shot.getShooter(), victim.seat, Skeleton.NAMES.get(verdict.getHitbox()));
            if (victim.subscriber != null) {
                victim.subscriber.connection.send(
                        context.message().setKilledBy(judged).build(), Delivery.URGENT);
            }
        }
    }

    private void damage(Player victim, JudgedShot shot, ShotVerdict.Builder verdict, long nowMicros) {
        if (victim.isProtected(nowMicros)) {
            verdict.setSpawnProtected(true);
            return;
        }
        verdict.setDamage(victim.hurt(Weapon.damage(Skeleton.NAMES.get(verdict.getHitbox())), nowMicros));
        if (victim.subscriber != null) {
            victim.subscriber.connection.send(
                    context.message().setDamage(ShotWire.damage(shot)).build(), Delivery.REPEATED);
        }
    }
}
