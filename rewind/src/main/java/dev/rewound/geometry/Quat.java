package dev.rewound.geometry;

/** A rotation, as a unit quaternion. */
public record Quat(double x, double y, double z, double w) {
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    public static Quat aboutY(double radians) {
        return new Quat(0, StrictMath.sin(radians / 2), 0, StrictMath.cos(radians / 2));
    }

    public double dot(Quat o) {
        return x * o.x + y * o.y + z * o.z + w * o.w;
    }

    public Quat normalized() {
        double length = Math.sqrt(dot(this));
        return new Quat(x / length, y / length, z / length, w / length);
    }

    /** Normalised, but with the same bits if it already was. */
    public Quat unit() {
        return Math.abs(dot(this) - 1) < 1e-14 ? this : normalized();
    }

    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    /** The rotation that applies {@code o} first and then this. */
    public Quat times(Quat o) {
        return new Quat(
                w * o.x + x * o.w + y * o.z - z * o.y,
                w * o.y - x * o.z + y * o.w + z * o.x,
                w * o.z + x * o.y - y * o.x + z * o.w,
                w * o.w - x * o.x - y * o.y - z * o.z);
    }

    public Vec3 rotate(Vec3 v) {
        double tx = 2 * (y * v.z() - z * v.y());
        double ty = 2 * (z * v.x() - x * v.z());
        double tz = 2 * (x * v.y() - y * v.x());
        return new Vec3(
                v.x() + w * tx + y * tz - z * ty, v.y() + w * ty + z * tx - x * tz, v.z() + w * tz + x * ty - y * tx);
    }

    /** Turns at a constant rate along the shortest arc. */
    public Quat towards(Quat o, double fraction) {
        double dot = dot(o);
        double mine = weight(1 - fraction, Math.abs(dot));
        double theirs = Math.copySign(weight(fraction, Math.abs(dot)), dot);
        return new Quat(
                        x * mine + o.x * theirs,
                        y * mine + o.y * theirs,
                        z * mine + o.z * theirs,
                        w * mine + o.w * theirs)
                .normalized();
    }

    /** sin(share * angle) / sin(angle), as a series in cos(angle) - 1. Between two poses it needs a few terms and no trigonometry. */
    private static double weight(double share, double cos) {
        double term = share;
        double sum = share;
        for (int i = 1; Math.abs(term) > 1e-17; i++) {
            term *= (share * share - i * i) / (i * (2 * i + 1)) * (cos - 1);
            sum += term;
        }
        return sum;
    }
}
