package dev.rewound.trace.record;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A shot as it was recorded. It may lack everything but its id.
 *
 * @param id unique among its shooter's shots in the match
 * @param start with {@code end}, {@code path} and {@code blockedAt}: the server's, where both sides gave one
 * @param path empty for a segment; else {@code start} and {@code end} are its ends
 * @param claimed the client's own result, a hit or a miss
 * @param recorded the game server's own result
 * @param blockedAt where the game's own ray met its level, or {@link Shape#NEVER}
 * @param group shared by the pellets of one blast
 * @param radius of the sphere that is swept; 0 for a ray
 * @param ignore ids of the actors and names of the obstacles that it passes through
 * @param judged false for a shot that is only to be shown
 * @param clientRay the client's ray, where it is not the server's
 * @param bookmark a note that someone left on it in the inspector; may be empty
 */
public record Shot(
        String id,
        @Nullable String shooter,
        @Nullable Vec3 start,
        @Nullable Vec3 end,
        List<Waypoint> path,
        Timing timing,
        @Nullable Verdict claimed,
        @Nullable Verdict recorded,
        double blockedAt,
        @Nullable String weapon,
        @Nullable String group,
        @Nullable LoggedScene seen,
        @Nullable LoggedScene rewound,
        double radius,
        Set<String> ignore,
        boolean judged,
        @Nullable ClientRay clientRay,
        @Nullable String bookmark,
        RecordText text) {
    /** The client's trajectory, if it gave one, and where its own ray met the level. */
    public record ClientRay(@Nullable Trajectory trajectory, double blockedAt) {}

    /** A shot of a Rewound match. */
    public static Shot of(
            String id, String shooter, Vec3 start, Vec3 end, ShotTimes times, Verdict claimed, Verdict recorded) {
        return new Shot(
                id,
                shooter,
                start,
                end,
                List.of(),
                Timing.of(times),
                claimed,
                recorded,
                Shape.NEVER,
                null,
                null,
                null,
                null,
                0,
                Set.of(),
                true,
                null,
                null,
                RecordText.NONE);
    }

    public Shot withBookmark(@Nullable String note) {
        return with(note, text);
    }

    public Shot withText(RecordText other) {
        return with(bookmark, other);
    }

    private Shot with(@Nullable String note, RecordText other) {
        return new Shot(
                id, shooter, start, end, path, timing, claimed, recorded, blockedAt, weapon, group, seen, rewound,
                radius, ignore, judged, clientRay, note, other);
    }

    /** The trajectory that one side logged, or else the other's. Null if the shot has none outside its scenes. */
    public @Nullable Trajectory trajectory(Side side) {
        if (side == Side.CLIENT && clientRay != null && clientRay.trajectory() != null) {
            return clientRay.trajectory();
        }
        return start == null || end == null ? null : new Trajectory(start, end, path);
    }

    /** The scene that one side logged, if it did. */
    public @Nullable LoggedScene scene(Side side) {
        return side == Side.CLIENT ? seen : rewound;
    }

    /** The trajectory in one side's scene, or else the shot's own for that side. */
    public @Nullable Trajectory sceneTrajectory(Side side) {
        LoggedScene scene = scene(side);
        return scene != null ? scene.trajectory() : trajectory(side);
    }

    public double blockedAt(Side side) {
        return side == Side.CLIENT && clientRay != null ? clientRay.blockedAt() : blockedAt;
    }

    /** Whether it has a shooter, a ray and an arrival time, so that any rule can rewind it. */
    public boolean timed() {
        return shooter != null && start != null && end != null && timing.receivedMs() != null;
    }

    /** Whether it has anything that only a server logs. */
    public boolean reachedServer() {
        return timing.receivedMs() != null || recorded != null || rewound != null;
    }

    public boolean hasScene() {
        return seen != null || rewound != null;
    }

    /** Where it belongs on a timeline: its arrival, or failing that any time it has. */
    public @Nullable Double timeMs() {
        return timing.anyMs();
    }
}
