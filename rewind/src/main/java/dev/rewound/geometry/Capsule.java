package dev.rewound.geometry;

/** Every point within {@code radius} of the line from {@code a} to {@code b}. */
public record Capsule(Vec3 a, Vec3 b, double radius) implements Shape {
    @Override
    public double entry(Ray ray) {
        if (ray.passesWide(center(), extent())) {
            return NEVER;
        }
        if (distanceTo(ray.start()) <= 0) {
            return 0;
        }
        double ends = Math.min(new Sphere(a, radius).entry(ray), new Sphere(b, radius).entry(ray));
        return Math.min(ends, sideEntry(ray));
    }

    @Override
    public double entry(Ray ray, double swept) {
        return new Capsule(a, b, radius + swept).entry(ray);
    }

    @Override
    public Shape scaled(Vec3 factors) {
        return factors.abs().uniform()
                ? new Capsule(a.times(factors), b.times(factors), radius * factors.largest())
                : Stretched.of(this, factors);
    }

    /** Seen along the axis, the side is a circle. */
    private double sideEntry(Ray ray) {
        Ray axis = Ray.between(a, b);
        Vec3 offset = ray.start().minus(a);
        double height = offset.dot(axis.direction());
        double climb = ray.direction().dot(axis.direction());
        Vec3 flatOffset = offset.minus(axis.direction().times(height));
        Vec3 flatDirection = ray.direction().minus(axis.direction().times(climb));
        double speedSquared = flatDirection.dot(flatDirection);
        if (speedSquared < 1e-18) {
            return NEVER;
        }
        double nearest = -flatOffset.dot(flatDirection) / speedSquared;
        Vec3 aside = flatOffset.plus(flatDirection.times(nearest));
        double depthSquared = radius * radius - aside.dot(aside);
        if (depthSquared < 0) {
            return NEVER;
        }
        double distance = nearest - Math.sqrt(depthSquared / speedSquared);
        return axis.reached(height + climb * distance) == NEVER ? NEVER : ray.reached(distance);
    }

    @Override
    public double distanceTo(Vec3 point) {
        return sphereNearest(point).distanceTo(point);
    }

    @Override
    public Vec3 nearestTo(Vec3 point) {
        return sphereNearest(point).nearestTo(point);
    }

    private Sphere sphereNearest(Vec3 point) {
        Vec3 axis = b.minus(a);
        double lengthSquared = axis.dot(axis);
        double fraction = lengthSquared == 0 ? 0 : point.minus(a).dot(axis) / lengthSquared;
        return new Sphere(a.towards(b, Math.max(0, Math.min(1, fraction))), radius);
    }

    @Override
    public double displacementTo(Shape other) {
        if (!(other instanceof Capsule o)) {
            return center().distanceTo(other.center());
        }
        double straight = Math.max(a.distanceTo(o.a), b.distanceTo(o.b));
        double swapped = Math.max(a.distanceTo(o.b), b.distanceTo(o.a));
        return Math.min(straight, swapped) + Math.abs(radius - o.radius);
    }

    @Override
    public Vec3 center() {
        return a.towards(b, 0.5);
    }

    @Override
    public double extent() {
        return a.distanceTo(b) / 2 + radius;
    }

    @Override
    public Capsule placed(Vec3 position, Quat rotation) {
        return new Capsule(rotation.rotate(a).plus(position), rotation.rotate(b).plus(position), radius);
    }

    @Override
    public Capsule towards(Shape other, double fraction) {
        return other instanceof Capsule o
                ? new Capsule(
                        a.towards(o.a, fraction), b.towards(o.b, fraction), radius + (o.radius - radius) * fraction)
                : this;
    }
}
