package dev.rewound.geometry;

/** A hitbox's or an obstacle's form. All but a {@link Mesh} are convex solids. */
public sealed interface Shape permits Sphere, Capsule, Box, Stretched, Mesh {
    /** The entry distance of a ray that does not enter. */
    double NEVER = Double.POSITIVE_INFINITY;

    /** How far along the ray it enters this shape: 0 from inside, {@link #NEVER} if it does not. */
    double entry(Ray ray);

    /** How far the centre of a sphere moves along the ray until it touches this shape, in the same terms. */
    default double entry(Ray ray, double radius) {
        if (radius == 0) {
            return entry(ray);
        }
        if (ray.passesWide(center(), extent() + radius)) {
            return NEVER;
        }
        return SphereCast.entry(ray, radius, point -> distanceTo(point) <= 0 ? point : nearestTo(point));
    }

    /** The distance from a point to the surface; negative inside. */
    double distanceTo(Vec3 point);

    /** The point of this shape that is nearest to one outside it. */
    Vec3 nearestTo(Vec3 point);

    /** The furthest that a point of this shape moves to make it the other; for one of another kind, how far its centre does. */
    double displacementTo(Shape other);

    Vec3 center();

    /** The radius of a sphere about {@link #center} that holds the whole shape. */
    double extent();

    /** This shape, turned about the origin and then moved. */
    Shape placed(Vec3 position, Quat rotation);

    /** This shape, scaled about the origin by a factor for each axis. */
    Shape scaled(Vec3 factors);

    /** This shape on its way to another of the same kind. One of another kind leaves it as it is. */
    Shape towards(Shape other, double fraction);
}
