package dev.rewound.rewind;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.List;

/**
 * An actor placed in the world: what the stage draws and what the judge tests.
 *
 * @param hitboxes in world space
 * @param cover whether it blocks shots like an obstacle instead of being hit
 */
public record Figure(String actor, Vec3 position, Quat rotation, List<Solid> hitboxes, boolean cover) {}
