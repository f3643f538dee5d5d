package dev.rewound.diagnosis.trial;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A fault that is put into a simulated game.
 *
 * @param size a time in milliseconds, a factor or a length, as the bug needs
 * @param shift for a bug that moves something
 * @param only null, or a key of a report's {@code only}, with the ids or the time from the start of the match
 */
record Planted(Bug bug, double size, Point shift, @Nullable String only, Set<String> ids, double timeMs) {
    /** The bugs, each with the cause that should be named for it. */
    enum Bug {
        NO_REWIND("rewind-amount"),
        PING_ONLY("rewind-amount"),
        ONE_WAY("rewind-amount"),
        SHIFTED("rewind-amount"),
        CAPPED("rewind-amount"),
        FIXED("rewind-amount"),

        SCALED_PING("rewind-amount"),
        TICK_DOWN("whole-ticks"),
        TICK_UP("whole-ticks"),
        TICK_NEAREST("whole-ticks"),
        BONES("animation-not-rewound"),
        FACING("rotation-not-rewound"),
        DOORS("cover-not-rewound"),
        THICKNESS("hitbox-size"),
        PADDING("hitbox-size"),
        SUNKEN("hitbox-offset"),
        DISPLACED("hitbox-offset"),
        /** Both sides log their own ray. */
        OTHER_MUZZLE("muzzle"),
        /** Only the client's ray is logged. */
        HIDDEN_MUZZLE("muzzle"),
        SHOOTER_AT_ARRIVAL("muzzle"),
        BLENDS_TELEPORT("stale-life"),
        LATE_VIEW("client-view"),
        PHYSICS_LAGS("scene-not-tested"),
        LOST_PACKETS("never-arrived"),
        WALLS_LEFT_OUT("trace-incomplete"),
        RADIUS_LEFT_OUT("trace-incomplete");

        final String cause;

        Bug(String cause) {
            this.cause = cause;
        }
    }

    static Planted of(Bug bug, Dice dice) {
        double size = switch (bug) {
            case SHIFTED -> dice.eitherWay(12, 140);
            case CAPPED -> dice.between(110, 240);
            case FIXED -> dice.between(40, 220);
            case SCALED_PING -> dice.oneOf(0.25, 0.75, 1.5);
            case THICKNESS -> dice.chance(0.6) ? dice.between(0.5, 0.88) : dice.between(1.12, 1.6);
            case PADDING -> dice.chance(0.3) ? dice.between(-0.045, -0.02) : dice.between(0.02, 0.1);
            case LATE_VIEW -> dice.eitherWay(10, 60);
            case LOST_PACKETS -> dice.between(0.01, 0.12);
            case RADIUS_LEFT_OUT -> dice.between(0.05, 0.2);
            default -> 0;
        };
        Point shift = switch (bug) {
            case SUNKEN -> new Point(0, dice.eitherWay(0.05, 0.3), 0);
            case DISPLACED ->
                new Point(
                        dice.eitherWay(0.03, 0.15), dice.oneOf(0.0, dice.eitherWay(0, 0.1)), dice.eitherWay(0.03, 0.2));
            case OTHER_MUZZLE -> new Point(dice.between(-0.3, 0.3), dice.eitherWay(0.05, 0.3), 0);
            case HIDDEN_MUZZLE -> new Point(dice.eitherWay(0.06, 0.3), dice.between(-0.25, 0), 0);
            default -> Point.ORIGIN;
        };
        return new Planted(bug, size, shift, null, Set.of(), 0);
    }

    Planted limited(String key, Set<String> limitIds, double limitMs) {
        return new Planted(bug, size, shift, key, limitIds, limitMs);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s %.2f (%.2f, %.2f, %.2f)", bug, size, shift.x(), shift.y(), shift.z())
                + (only == null ? "" : " only " + only + " " + (ids.isEmpty() ? Math.round(timeMs) : ids));
    }

    boolean reaches(String key, String id) {
        return !key.equals(only) || ids.contains(id);
    }

    boolean reaches(Firing shot) {
        return reaches("weapon", shot.weapon())
                && reaches("shooter", shot.shooter().id())
                && !("afterMs".equals(only) && shot.arrivalMs() < timeMs)
                && !("beforeMs".equals(only) && shot.arrivalMs() >= timeMs);
    }
}
