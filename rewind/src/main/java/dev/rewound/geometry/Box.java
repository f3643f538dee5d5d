package dev.rewound.geometry;

public record Box(@Override Vec3 center, Vec3 halfSize, Quat rotation) implements Shape {
    @Override
    public double entry(Ray ray) {
        if (ray.passesWide(center, extent())) {
            return NEVER;
        }
        Vec3 start = local(ray.start());
        Vec3 direction = rotation.inverse().rotate(ray.direction());
        double enter = Math.max(
                slabEntry(start.x(), direction.x(), halfSize.x()),
                Math.max(
                        slabEntry(start.y(), direction.y(), halfSize.y()),
                        slabEntry(start.z(), direction.z(), halfSize.z())));
        // Leaving a slab is entering it backwards.
        double leave = -Math.max(
                slabEntry(start.x(), -direction.x(), halfSize.x()),
                Math.max(
                        slabEntry(start.y(), -direction.y(), halfSize.y()),
                        slabEntry(start.z(), -direction.z(), halfSize.z())));
        return enter > leave || leave < 0 ? NEVER : ray.reached(Math.max(0, enter));
    }

    private static double slabEntry(double start, double speed, double half) {
        if (speed == 0) {
            return Math.abs(start) <= half ? -NEVER : NEVER;
        }
        return (-Math.copySign(half, speed) - start) / speed;
    }

    @Override
    public double distanceTo(Vec3 point) {
        Vec3 p = local(point);
        double x = Math.abs(p.x()) - halfSize.x();
        double y = Math.abs(p.y()) - halfSize.y();
        double z = Math.abs(p.z()) - halfSize.z();
        return new Vec3(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)).length()
                + Math.min(0, Math.max(x, Math.max(y, z)));
    }

    @Override
    public Vec3 nearestTo(Vec3 point) {
        Vec3 p = local(point);
        return world(new Vec3(clamp(p.x(), halfSize.x()), clamp(p.y(), halfSize.y()), clamp(p.z(), halfSize.z())));
    }

    private static double clamp(double value, double half) {
        return Math.max(-half, Math.min(half, value));
    }

    @Override
    public double displacementTo(Shape other) {
        if (!(other instanceof Box o)) {
            return center.distanceTo(other.center());
        }
        double most = 0;
        for (int i = 0; i < 8; i++) {
            most = Math.max(most, corner(i).distanceTo(o.corner(i)));
        }
        return most;
    }

    public Vec3 corner(int bits) {
        return world(new Vec3(
                (bits & 1) == 0 ? -halfSize.x() : halfSize.x(),
                (bits & 2) == 0 ? -halfSize.y() : halfSize.y(),
                (bits & 4) == 0 ? -halfSize.z() : halfSize.z()));
    }

    private Vec3 world(Vec3 point) {
        return rotation.rotate(point).plus(center);
    }

    private Vec3 local(Vec3 point) {
        return rotation.inverse().rotate(point.minus(center));
    }

    @Override
    public double extent() {
        return halfSize.length();
    }

    @Override
    public Box placed(Vec3 position, Quat turn) {
        return new Box(turn.rotate(center).plus(position), halfSize, turn.times(rotation));
    }

    @Override
    public Shape scaled(Vec3 factors) {
        return factors.uniform() || Math.abs(rotation.w()) == 1
                ? new Box(center.times(factors), halfSize.times(factors.abs()), rotation)
                : Stretched.of(this, factors);
    }

    @Override
    public Box towards(Shape other, double fraction) {
        return other instanceof Box o
                ? new Box(
                        center.towards(o.center, fraction),
                        halfSize.towards(o.halfSize, fraction),
                        rotation.towards(o.rotation, fraction))
                : this;
    }
}
