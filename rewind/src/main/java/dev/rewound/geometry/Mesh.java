package dev.rewound.geometry;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Two-sided triangles, with no inside. Its spatial index is built for the first ray. Immutable. */
public final class Mesh implements Shape {
    private final double[] coordinates;
    private final int[] corners;
    private final Vec3 center;
    private final Vec3 halfSize;
    private final Supplier<TriangleTree> tree = Suppliers.memoize(() -> new TriangleTree(this));

    /**
     * Keeps both arrays, which must not change afterwards.
     *
     * @param coordinates x, y and z of each vertex
     * @param corners three indices of vertices for each triangle
     */
    public Mesh(double[] coordinates, int[] corners) {
        this.coordinates = coordinates;
        this.corners = corners;
        double[] low = Arrays.copyOf(coordinates, 3);
        double[] high = low.clone();
        for (int i = 0; i < coordinates.length; i++) {
            low[i % 3] = Math.min(low[i % 3], coordinates[i]);
            high[i % 3] = Math.max(high[i % 3], coordinates[i]);
        }
        halfSize = new Vec3(high[0] - low[0], high[1] - low[1], high[2] - low[2]).times(0.5);
        center = new Vec3(low[0], low[1], low[2]).plus(halfSize);
    }

    public int vertexCount() {
        return coordinates.length / 3;
    }

    public int triangleCount() {
        return corners.length / 3;
    }

    public Vec3 vertex(int index) {
        return new Vec3(coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]);
    }

    /** The index of the vertex at a triangle's corner 0, 1 or 2. */
    public int corner(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    double coordinate(int triangle, int corner, int axis) {
        return coordinates[3 * corner(triangle, corner) + axis];
    }

    Triangle triangle(int index) {
        return new Triangle(vertex(corner(index, 0)), vertex(corner(index, 1)), vertex(corner(index, 2)));
    }

    /** The smallest box along the axes that holds it. */
    public Box bounds() {
        return new Box(center, halfSize, Quat.IDENTITY);
    }

    /** The same triangles with every vertex moved. */
    public Mesh mapped(UnaryOperator<Vec3> move) {
        double[] moved = new double[coordinates.length];
        for (int i = 0; i < vertexCount(); i++) {
            Vec3 vertex = move.apply(vertex(i));
            moved[3 * i] = vertex.x();
            moved[3 * i + 1] = vertex.y();
            moved[3 * i + 2] = vertex.z();
        }
        return new Mesh(moved, corners);
    }

    @Override
    public double entry(Ray ray) {
        return entry(ray, 0);
    }

    @Override
    public double entry(Ray ray, double radius) {
        return tree.get().entry(ray, radius);
    }

    @Override
    public double distanceTo(Vec3 point) {
        return nearestTo(point).distanceTo(point);
    }

    /** Tries every triangle. */
    @Override
    public Vec3 nearestTo(Vec3 point) {
        return IntStream.range(0, triangleCount())
                .mapToObj(i -> triangle(i).nearestTo(point))
                .reduce((one, other) -> Triangle.nearer(point, one, other))
                .orElse(center);
    }

    @Override
    public double displacementTo(Shape other) {
        return center.distanceTo(other.center());
    }

    @Override
    public Vec3 center() {
        return center;
    }

    @Override
    public double extent() {
        return halfSize.length();
    }

    @Override
    public Mesh placed(Vec3 position, Quat rotation) {
        return mapped(vertex -> rotation.rotate(vertex).plus(position));
    }

    @Override
    public Mesh scaled(Vec3 factors) {
        return mapped(vertex -> vertex.times(factors));
    }

    /** A mesh is part of a level, and does not move. */
    @Override
    public Mesh towards(Shape other, double fraction) {
        return this;
    }
}
