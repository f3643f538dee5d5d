package dev.rewound.geometry;

/** One two-sided triangle of a {@link Mesh}. */
record Triangle(Vec3 a, Vec3 b, Vec3 c) {
    /** Each triangle counts as larger by this share, so that rounding lets no ray through the seam between two. */
    private static final double OVERLAP = 1e-9;

    /** The test of Möller and Trumbore. A ray in the triangle's plane does not enter it. */
    double entry(Ray ray) {
        Vec3 ab = b.minus(a);
        Vec3 ac = c.minus(a);
        Vec3 p = ray.direction().cross(ac);
        double determinant = ab.dot(p);
        if (determinant * determinant <= 1e-24 * ab.dot(ab) * ac.dot(ac)) {
            return Shape.NEVER;
        }
        Vec3 offset = ray.start().minus(a);
        double u = offset.dot(p) / determinant;
        Vec3 q = offset.cross(ab);
        double v = ray.direction().dot(q) / determinant;
        return u < -OVERLAP || v < -OVERLAP || u + v > 1 + OVERLAP ? Shape.NEVER : ray.reached(ac.dot(q) / determinant);
    }

    Vec3 nearestTo(Vec3 point) {
        Vec3 normal = b.minus(a).cross(c.minus(a));
        if (isInside(a, b, point, normal) && isInside(b, c, point, normal) && isInside(c, a, point, normal)) {
            return point.minus(normal.times(point.minus(a).dot(normal) / normal.dot(normal)));
        }
        return nearer(point, onEdge(a, b, point), nearer(point, onEdge(b, c, point), onEdge(c, a, point)));
    }

    private static boolean isInside(Vec3 from, Vec3 to, Vec3 point, Vec3 normal) {
        return to.minus(from).cross(point.minus(from)).dot(normal) > 0;
    }

    private static Vec3 onEdge(Vec3 from, Vec3 to, Vec3 point) {
        Ray edge = Ray.between(from, to);
        return edge.at(edge.along(point));
    }

    static Vec3 nearer(Vec3 point, Vec3 one, Vec3 other) {
        return point.distanceTo(one) <= point.distanceTo(other) ? one : other;
    }
}
