package dev.rewound.snapshot;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import dev.rewound.time.Ticks;
import dev.rewound.v1.Damage;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.Trigger;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Weapon;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Between a shot's messages and the judge's terms. The server judges what this reads, and so does a replay. */
public final class ShotWire {
    private ShotWire() {}

    /** A shot as fired, still without trigger and verdict. */
    public static JudgedShot.Builder fired(int shooter, Body body, Aim aim, View view) {
        return JudgedShot.newBuilder()
                .setShooter(shooter)
                .setMuzzleX(body.x())
                .setMuzzleY(body.muzzleY())
                .setMuzzleZ(body.z())
                .setYaw(aim.yaw())
                .setPitch(aim.pitch())
                .setViewFrom(view.from())
                .setViewSpan(view.span())
                .setViewFraction(view.fraction());
    }

    public static Ray ray(JudgedShot shot) {
        return Ray.between(muzzle(shot), end(shot, Weapon.RANGE_METRES));
    }

    public static Vec3 muzzle(JudgedShot shot) {
        return Body.metres(shot.getMuzzleX(), shot.getMuzzleY(), shot.getMuzzleZ());
    }

    /** What a shot's victim is told of it. */
    public static Damage damage(JudgedShot shot) {
        return Damage.newBuilder()
                .setMuzzleX(shot.getMuzzleX())
                .setMuzzleY(shot.getMuzzleY())
                .setMuzzleZ(shot.getMuzzleZ())
                .build();
    }

    public static Vec3 source(Damage damage) {
        return Body.metres(damage.getMuzzleX(), damage.getMuzzleY(), damage.getMuzzleZ());
    }

    public static Vec3 end(JudgedShot shot, double rangeMetres) {
        return Weapon.end(muzzle(shot), new Aim(shot.getYaw(), shot.getPitch()), rangeMetres);
    }

    public static View view(JudgedShot shot) {
        return new View(shot.getViewFrom(), shot.getViewSpan(), shot.getViewFraction());
    }

    /** From the shot's view to its arrival at the server. */
    public static long viewAgeMicros(JudgedShot shot) {
        return shot.getVerdict().getReceivedMicros()
                - Math.round(view(shot).moment().timeMs() * 1000);
    }

    public static ShotTimes times(JudgedShot shot) {
        return times(shot, Ticks.PER_SECOND);
    }

    public static ShotTimes times(JudgedShot shot, int snapshotsPerSecond) {
        double intervalMs = 1000.0 / snapshotsPerSecond;
        long receivedMicros = shot.getVerdict().getReceivedMicros();
        return new ShotTimes(
                receivedMicros / 1000.0,
                Ticks.numberAt(receivedMicros, snapshotsPerSecond) * intervalMs,
                view(shot).moment(intervalMs),
                shot.getTrigger().getFiredMicros() / 1000.0,
                shot.getVerdict().getPingMicros() / 1000.0,
                shot.getTrigger().getInterpolationMicros() / 1000.0);
    }

    /** The client's own result: a hit, or a miss for anything else. */
    public static Verdict claim(Trigger trigger, List<String> hitboxNames) {
        return trigger.getClaimedSeat() == 0
                ? Verdict.MISS
                : hit(trigger.getClaimedSeat(), trigger.getClaimedHitbox(), hitboxNames, null);
    }

    /** The server's result. The wire carries no distance. */
    public static Verdict verdict(ShotVerdict verdict) {
        return verdict(verdict, Skeleton.NAMES);
    }

    public static Verdict verdict(ShotVerdict verdict, List<String> hitboxNames) {
        return switch (verdict.getOutcome()) {
            case HIT ->
                hit(
                        verdict.getSeat(),
                        verdict.getHitbox(),
                        hitboxNames,
                        verdict.getSpawnProtected() ? Verdict.SPAWN_PROTECTED : null);
            case BLOCKED -> new Verdict(Outcome.BLOCKED, null, null, null, null);
            case REJECTED ->
                Verdict.rejected(
                        verdict.getReason().name().toLowerCase(Locale.ROOT).replace('_', '-'));
            case MISS, UNRECOGNIZED -> Verdict.MISS;
        };
    }

    /** The seat that was hit, or 0. */
    public static int seat(Verdict verdict) {
        return verdict.actor() == null ? 0 : Integer.parseInt(verdict.actor());
    }

    /** The index of the hitbox that was hit, or 0. */
    public static int hitbox(Verdict verdict) {
        return verdict.hitbox() == null ? 0 : Skeleton.NAMES.indexOf(verdict.hitbox());
    }

    private static Verdict hit(int seat, int hitbox, List<String> names, @Nullable String reason) {
        String name = hitbox >= 0 && hitbox < names.size() ? names.get(hitbox) : null;
        return new Verdict(Outcome.HIT, Integer.toString(seat), name, null, reason);
    }
}
