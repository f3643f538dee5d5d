package dev.rewound.ui.stage.scene;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.world.Skeleton;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the cover between a camera and the player whom it follows see-through. */
public final class SeeThrough {
    private static final double OPACITY = 0.3;
    private static final double TOO_CLOSE_METRES = 1.2;

    private SeeThrough() {}

    /** With nobody to follow, the cover is opaque. */
    public static Prop.Obstacle obstacle(Shape cover, Camera camera, @Nullable Figure followed) {
        return new Prop.Obstacle(cover, followed != null && isInTheWay(cover, camera, followed) ? OPACITY : 1);
    }

    /** Whether this cover would fill the picture, or hide the player or what is beside them from the camera. */
    private static boolean isInTheWay(Shape cover, Camera camera, Figure followed) {
        Vec3 eye = camera.eye();
        Vec3 head = Skeleton.head(followed);
        Vec3 beside = eye.plus(camera.forward().times(head.minus(eye).dot(camera.forward())));
        return cover.distanceTo(eye) < TOO_CLOSE_METRES
                || Stream.of(head, Skeleton.chest(followed), beside)
                        .anyMatch(point -> cover.entry(Ray.between(eye, point)) != Shape.NEVER);
    }
}
