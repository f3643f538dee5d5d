package dev.rewound.trace;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A shot as it was recorded. One that carries a {@code seen} or {@code rewound} scene may lack all else but its id.
 *
 * @param id unique in the trace
 * @param claimed the client's own result, a hit or a miss
 * @param recorded the game server's own result
 * @param blockedAt where the game's own ray met its level, or {@link Shape#NEVER}
 * @param group shared by the pellets of one blast
 */
public record Shot(
        String id,
        @Nullable String shooter,
        @Nullable Vec3 start,
        @Nullable Vec3 end,
        Timing timing,
        @Nullable Verdict claimed,
        @Nullable Verdict recorded,
        double blockedAt,
        @Nullable String weapon,
        @Nullable String group,
        @Nullable LoggedScene seen,
        @Nullable LoggedScene rewound) {
    /** A shot of a Rewound match. */
    public static Shot of(
            String id, String shooter, Vec3 start, Vec3 end, ShotTimes times, Verdict claimed, Verdict recorded) {
        return new Shot(
                id, shooter, start, end, Timing.of(times), claimed, recorded, Shape.NEVER, null, null, null, null);
    }

    /** Whether it says enough to be placed among the actors' poses. */
    public boolean timed() {
        return shooter != null && start != null && end != null && timing.receivedMs() != null;
    }

    /** False for part of a shot whose other records have not been read. */
    public boolean complete() {
        return timed() || hasScene();
    }

    public boolean hasScene() {
        return seen != null || rewound != null;
    }

    /** Where it belongs on a timeline: its arrival, or failing that any time it has. */
    public @Nullable Double timeMs() {
        if (timing.receivedMs() != null) {
            return timing.receivedMs();
        }
        return timing.firedMs() != null || timing.view() == null
                ? timing.firedMs()
                : Double.valueOf(timing.view().timeMs());
    }
}
