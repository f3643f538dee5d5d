package dev.rewound.trace;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import java.util.List;

/** A shot's segment and the figures around it, in world space, as one side had them. */
public record LoggedScene(Vec3 start, Vec3 end, List<Figure> figures) {
    public Ray ray() {
        return Ray.between(start, end);
    }
}
