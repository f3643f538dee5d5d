package dev.rewound.diagnosis.finding;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a game to which a fault is limited.
 *
 * @param ids in order; empty for a limit in time
 * @param timeMs for a limit in time, where the fault starts or ends
 */
public record Limit(Kind kind, List<String> ids, double timeMs) {
    /** The kinds for which a whole shot has one {@linkplain ShotLabels#id id}. */
    public static final List<Kind> BY_SHOT_ID = List.of(Kind.WEAPON, Kind.SHOOTER, Kind.TARGET, Kind.MATCH);

    /** What a fault can be limited by. */
    public enum Kind {
        WEAPON("weapon"),
        SHOOTER("shooter"),
        TARGET("target"),
        HITBOX("hitbox"),
        MATCH("match"),
        AFTER("afterMs"),
        BEFORE("beforeMs");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        /** Its key under {@code only} in a report. */
        public String label() {
            return label;
        }

        /** Breaks a tie, as a natural logarithm. Where weapons and shooters go together, the weapon is the likelier reason. */
        public double rarity() {
            return this == WEAPON ? 0 : this == SHOOTER ? 0.1 : 0.2;
        }

        /** Whether it selects some of the things in one shot's way, and not whole shots. */
        public boolean withinShot() {
            return this == TARGET || this == HITBOX;
        }

        public boolean isTime() {
            return this == AFTER || this == BEFORE;
        }
    }

    public static Limit of(Kind kind, Collection<String> ids) {
        return new Limit(kind, ids.stream().sorted().toList(), 0);
    }

    public static Limit at(Kind kind, double timeMs) {
        return new Limit(kind, List.of(), timeMs);
    }

    /** Whether an id is inside the limit. Every id is, if the limit is of another kind. */
    public boolean allows(Kind of, @Nullable String id) {
        if (kind != of || id == null) {
            return kind != of;
        }
        for (String named : ids) {
            if (kind == Kind.HITBOX ? named.equalsIgnoreCase(id) : named.equals(id)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a shot is inside the limit, leaving aside whom and where it hits. */
    public boolean allows(ShotLabels shot) {
        return switch (kind) {
            case AFTER -> shot.sinceStartMs() >= timeMs;
            case BEFORE -> shot.sinceStartMs() < timeMs;
            case WEAPON, SHOOTER, MATCH -> allows(kind, shot.id(kind));
            case TARGET, HITBOX -> true;
        };
    }

    /** Whether both a shot and its target are inside the limit. */
    public boolean allowsWithTarget(ShotLabels shot) {
        return allows(shot) && allows(Kind.TARGET, shot.target());
    }
}
