package dev.rewound.diagnosis.trial;

/** A point or direction of a simulated game, in metres with y up. */
record Point(double x, double y, double z) {
    static final Point ORIGIN = new Point(0, 0, 0);

    Point add(Point o, double times) {
        return new Point(x + o.x * times, y + o.y * times, z + o.z * times);
    }

    Point add(Point o) {
        return add(o, 1);
    }

    Point to(Point o) {
        return o.add(this, -1);
    }

    Point times(double factor) {
        return ORIGIN.add(this, factor);
    }

    Point mix(Point o, double share) {
        return add(to(o), share);
    }

    double dot(Point o) {
        return x * o.x + y * o.y + z * o.z;
    }

    double norm() {
        return Math.sqrt(dot(this));
    }

    Point yawed(double sin, double cos) {
        return new Point(x * cos + z * sin, y, z * cos - x * sin);
    }

    Point yawed(double radians) {
        return yawed(Math.sin(radians), Math.cos(radians));
    }
}
