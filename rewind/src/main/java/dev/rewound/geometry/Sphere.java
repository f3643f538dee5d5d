package dev.rewound.geometry;

public record Sphere(@Override Vec3 center, double radius) implements Shape {
    @Override
    public double entry(Ray ray) {
        Vec3 toCenter = center.minus(ray.start());
        if (toCenter.dot(toCenter) <= radius * radius) {
            return 0;
        }
        double along = toCenter.dot(ray.direction());
        Vec3 aside = toCenter.minus(ray.direction().times(along));
        double depthSquared = radius * radius - aside.dot(aside);
        return depthSquared < 0 || along <= 0 ? NEVER : ray.reached(Math.max(0, along - Math.sqrt(depthSquared)));
    }

    @Override
    public double entry(Ray ray, double swept) {
        return new Sphere(center, radius + swept).entry(ray);
    }

    @Override
    public Shape scaled(Vec3 factors) {
        return factors.abs().uniform()
                ? new Sphere(center.times(factors), radius * factors.largest())
                : Stretched.of(this, factors);
    }

    @Override
    public double distanceTo(Vec3 point) {
        return center.distanceTo(point) - radius;
    }

    @Override
    public Vec3 nearestTo(Vec3 point) {
        return center.plus(point.minus(center).unit().times(radius));
    }

    @Override
    public double displacementTo(Shape other) {
        return center.distanceTo(other.center()) + (other instanceof Sphere o ? Math.abs(radius - o.radius) : 0);
    }

    @Override
    public double extent() {
        return radius;
    }

    @Override
    public Sphere placed(Vec3 position, Quat rotation) {
        return new Sphere(rotation.rotate(center).plus(position), radius);
    }

    @Override
    public Sphere towards(Shape other, double fraction) {
        return other instanceof Sphere o
                ? new Sphere(center.towards(o.center, fraction), radius + (o.radius - radius) * fraction)
                : this;
    }
}
