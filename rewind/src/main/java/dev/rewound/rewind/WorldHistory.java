package dev.rewound.rewind;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link PoseHistory} for each actor of a match, for a game's server to judge shots in. It belongs to one thread. */
public final class WorldHistory {
    private final double windowMs;
    private final Map<String, PoseHistory> actors = new HashMap<>();

    public WorldHistory(double windowMs) {
        this.windowMs = windowMs;
    }

    /** As {@link PoseHistory#add}. An actor that gets no pose for a whole window is forgotten. */
    public void add(double timeMs, String actor, @Nullable Pose pose, boolean teleported) {
        actors.values().removeIf(poses -> poses.timeMs(poses.size() - 1) < timeMs - windowMs);
        actors.computeIfAbsent(actor, id -> new PoseHistory(windowMs)).add(timeMs, pose, teleported);
    }

    /** Null if the actor was not there, and for a moment in the future or before the window. */
    public @Nullable Pose pose(String actor, Moment moment) {
        PoseHistory poses = actors.get(actor);
        return poses == null ? null : poses.at(moment);
    }

    /** Judges a ray against everyone but its shooter, as they were at a moment. */
    public Verdict judge(Ray ray, String shooter, Moment moment, List<Solid> obstacles) {
        List<Figure> figures = new ArrayList<>();
        actors.forEach((actor, poses) -> {
            Pose pose = actor.equals(shooter) ? null : poses.at(moment);
            if (pose != null) {
                figures.add(pose.place(actor, false));
            }
        });
        return Judge.judge(ray, figures, obstacles, Shape.NEVER);
    }
}
