package dev.rewound.broadcast;

import dev.rewound.geometry.Vec3;
import dev.rewound.world.Weapon;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Judges from the present alone who is about to be in a kill: by who aims at whom, and how hurt the target is. */
final class Threats {
    /** An aim that is off by this many radians counts half. */
    private static final double HALF_AIM = 0.3;

    private static final double WIDEST_AIM = 0.5;
    private static final double HALF_RANGE_METRES = 15;

    /** A kill is better seen from the side of whoever makes it. */
    private static final double TARGET_SHARE = 0.8;

    private Threats() {}

    /** A figure for each living player, which is 0 if they aim at nobody in sight and nobody aims at them. */
    static Map<String, Double> at(MatchIndex match, double timeMs) {
        List<PosedPlayer> living = PosedPlayer.everyone(match.trace(), timeMs);
        Map<String, Double> interest = new TreeMap<>();
        for (PosedPlayer shooter : living) {
            interest.putIfAbsent(shooter.actor(), 0.0);
            Vec3 aim = shooter.aim();
            LineOfSight sight = new LineOfSight(shooter.muzzle(), match.trace().obstacles());
            for (PosedPlayer target : living) {
                Vec3 way = target.muzzle().minus(shooter.muzzle());
                double off = Math.acos(Math.min(1, way.unit().dot(aim)));
                if (off < WIDEST_AIM
                        && !match.teammates(shooter.actor(), target.actor())
                        && sight.reaches(target.muzzle())) {
                    double hitsToKill = Math.ceil((double) Math.max(1, target.health()) / Weapon.damage("torso"));
                    double threat = falling(off / HALF_AIM) * falling(way.length() / HALF_RANGE_METRES) / hitsToKill;
                    interest.merge(shooter.actor(), threat, Double::sum);
                    interest.merge(target.actor(), TARGET_SHARE * threat, Double::sum);
                }
            }
        }
        return interest;
    }

    private static double falling(double ratio) {
        return 1 / (1 + ratio * ratio);
    }
}
