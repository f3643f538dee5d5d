package dev.rewound.geometry;

/**
 * A shape that is scaled by unequal factors, as a sphere is into an ellipsoid, and then turned and moved. A point
 * {@code p} of the base lies at {@code position + rotation * (factors * p)}.
 */
public record Stretched(Shape base, Vec3 factors, Quat rotation, Vec3 position) implements Shape {
    /** A factor of 0 is taken as this share of the largest, so that it can be undone. */
    private static final double THINNEST = 1e-6;

    private static final int MOST_STEPS = 500;

    static Stretched of(Shape base, Vec3 factors) {
        double least = factors.largest() * THINNEST;
        return new Stretched(
                base,
                new Vec3(atLeast(least, factors.x()), atLeast(least, factors.y()), atLeast(least, factors.z())),
                Quat.IDENTITY,
                Vec3.ZERO);
    }

    private static double atLeast(double least, double factor) {
        return Math.abs(factor) < least ? least : factor;
    }

    /** Where a point of the base shape lies. */
    public Vec3 toWorld(Vec3 point) {
        return rotation.rotate(point.times(factors)).plus(position);
    }

    private Vec3 toBase(Vec3 point) {
        Vec3 p = rotation.inverse().rotate(point.minus(position));
        return new Vec3(p.x() / factors.x(), p.y() / factors.y(), p.z() / factors.z());
    }

    /** A plain shape of about the same place and size, for drawing. */
    public Shape roughly() {
        Vec3 size = factors.abs();
        double middle = size.x() + size.y() + size.z() - size.largest() - size.smallest();
        Shape plain = base instanceof Capsule capsule
                ? new Capsule(capsule.a().times(factors), capsule.b().times(factors), capsule.radius() * middle)
                : base.placed(base.center().times(-1), Quat.IDENTITY)
                        .scaled(Vec3.ONE.times(middle))
                        .placed(base.center().times(factors), Quat.IDENTITY);
        return plain.placed(position, rotation);
    }

    @Override
    public double entry(Ray ray) {
        Ray unstretched = Ray.between(toBase(ray.start()), toBase(ray.end()));
        double entry = base.entry(unstretched);
        return entry == 0 || entry == NEVER ? entry : entry / unstretched.length() * ray.length();
    }

    /** Exact outside. Inside, it is only known to be negative. */
    @Override
    public double distanceTo(Vec3 point) {
        double inBase = base.distanceTo(toBase(point));
        return inBase <= 0 ? inBase * factors.largest() : nearestTo(point).distanceTo(point);
    }

    /** Found by projected gradient descent with momentum, in the base shape's space. */
    @Override
    public Vec3 nearestTo(Vec3 point) {
        Vec3 goal = toBase(point);
        Vec3 relative = factors.abs().times(1 / factors.largest());
        Vec3 rates = relative.times(relative);
        double least = relative.smallest();
        double momentum = (1 - least) / (1 + least);
        Vec3 best = intoBase(goal);
        Vec3 ahead = best;
        for (int step = 0; step < MOST_STEPS; step++) {
            Vec3 next = intoBase(ahead.plus(goal.minus(ahead).times(rates)));
            if (next.distanceTo(ahead) <= base.extent() * 1e-11) {
                return toWorld(next);
            }
            ahead = next.plus(next.minus(best).times(momentum));
            best = next;
        }
        return toWorld(best);
    }

    private Vec3 intoBase(Vec3 point) {
        return base.distanceTo(point) <= 0 ? point : base.nearestTo(point);
    }

    /** An upper bound, from the corners of a cube around the base. */
    @Override
    public double displacementTo(Shape other) {
        if (!(other instanceof Stretched o)) {
            return center().distanceTo(other.center()) + Math.abs(extent() - other.extent());
        }
        Box around = new Box(base.center(), Vec3.ONE.times(base.extent()), Quat.IDENTITY);
        Vec3 shift = o.base.center().minus(base.center());
        double most = 0;
        for (int i = 0; i < 8; i++) {
            most = Math.max(
                    most,
                    toWorld(around.corner(i))
                            .distanceTo(o.toWorld(around.corner(i).plus(shift))));
        }
        return most + base.placed(shift, Quat.IDENTITY).displacementTo(o.base) * o.factors.largest();
    }

    @Override
    public Vec3 center() {
        return toWorld(base.center());
    }

    @Override
    public double extent() {
        return base.extent() * factors.largest();
    }

    @Override
    public Stretched placed(Vec3 to, Quat turn) {
        return new Stretched(
                base, factors, turn.times(rotation), turn.rotate(position).plus(to));
    }

    @Override
    public Shape scaled(Vec3 more) {
        return more.uniform() && more.x() != 0
                ? new Stretched(base, factors.times(more), rotation, position.times(more))
                : more.largest() == 0 ? base.scaled(more) : of(this, more);
    }

    @Override
    public Stretched towards(Shape other, double fraction) {
        return other instanceof Stretched o
                ? of(base.towards(o.base, fraction), factors.towards(o.factors, fraction))
                        .placed(position.towards(o.position, fraction), rotation.towards(o.rotation, fraction))
                : this;
    }
}
