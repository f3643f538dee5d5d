package dev.rewound.ui.inspector.probe;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.inspector.format.NamedValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hitbox or an obstacle that the user points at.
 *
 * @param point where the pointer meets it, in the trace's space
 * @param outline its shape on the stage, or null for a mesh
 * @param places where it is in each layer, in the trace's axes and units
 */
public record Picked(String title, Vec3 point, @Nullable Shape outline, List<NamedValue> places) {}
