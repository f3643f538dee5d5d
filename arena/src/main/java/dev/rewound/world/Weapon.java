package dev.rewound.world;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;

/** The one weapon: an instant ray. */
public final class Weapon {
    public static final int COOLDOWN_STEPS = 12;
    public static final int FULL_HEALTH = 100;
    public static final long RESPAWN_MICROS = 2_000_000;

    /** How long hits do no damage to someone who has spawned and not fired. */
    public static final long SPAWN_PROTECTION_MICROS = 2_000_000;

    public static final double RANGE_METRES = 60;

    private Weapon() {}

    public static Ray ray(Vec3 muzzle, Aim aim) {
        return Ray.between(muzzle, end(muzzle, aim, RANGE_METRES));
    }

    /** A trace keeps a shot as its two ends, so every ray is made from them, and a replay gets the same bits. */
    public static Vec3 end(Vec3 muzzle, Aim aim, double rangeMetres) {
        return muzzle.plus(aim.direction().times(rangeMetres));
    }

    public static int damage(String hitbox) {
        return switch (hitbox) {
            case "head" -> 50;
            case "torso" -> 25;
            default -> 15;
        };
    }
}
