package dev.rewound.trace.record;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Trajectory;
import java.util.List;

/**
 * A shot's trajectory and the figures around it, in world space, as one side had them.
 *
 * @param figuresMs where the targets move while the shot flies, the time in its flight at which the figures are shown;
 *     NaN where they stand still
 */
public record LoggedScene(Trajectory trajectory, List<Figure> figures, Side side, double figuresMs) {
    public LoggedScene(Trajectory trajectory, List<Figure> figures, Side side) {
        this(trajectory, figures, side, Double.NaN);
    }

    public Vec3 start() {
        return trajectory.start();
    }

    public Vec3 end() {
        return trajectory.end();
    }

    /** The segment, or a path's first leg. */
    public Ray ray() {
        return trajectory.ray();
    }

    /** Whether the figures are one instant of targets that move while the shot flies. */
    public boolean moving() {
        return !Double.isNaN(figuresMs);
    }

    public LoggedScene withFigures(List<Figure> others) {
        return new LoggedScene(trajectory, others, side, figuresMs);
    }

    /** Empty if the actor is not in the scene. */
    public List<Solid> hitboxesOf(String actor) {
        return figures.stream()
                .filter(figure -> figure.actor().equals(actor))
                .flatMap(figure -> figure.hitboxes().stream())
                .toList();
    }
}
