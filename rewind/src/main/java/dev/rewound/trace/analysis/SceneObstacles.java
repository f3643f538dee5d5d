package dev.rewound.trace.analysis;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Figure;
import dev.rewound.trace.LoggedScene;
import dev.rewound.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What blocks shots in one scene: the level, and the actors that are cover. */
final class SceneObstacles {
    private final LoggedScene sight;
    private final List<Solid> solids;

    SceneObstacles(Trace trace, LoggedScene sight) {
        this.sight = sight;
        this.solids = new ArrayList<>(trace.obstacles());
        for (Figure figure : sight.figures()) {
            if (figure.cover()) {
                figure.hitboxes().forEach(part -> solids.add(new Solid(trace.name(figure.actor()), part.shape())));
            }
        }
    }

    /** The name of the first cover that the ray enters within a distance. */
    @Nullable
    String blocking(Ray ray, double within) {
        String name = null;
        double nearest = within;
        for (Solid solid : solids) {
            double entry = solid.shape().entry(ray);
            if (entry != Shape.NEVER && entry <= nearest) {
                nearest = entry;
                name = solid.name();
            }
        }
        return name;
    }

    /** Whether cover stands between the muzzle and the middle of a hitbox. */
    boolean hides(Solid hitbox) {
        Ray line = Ray.between(sight.start(), hitbox.shape().center());
        return blocking(line, line.length()) != null;
    }
}
