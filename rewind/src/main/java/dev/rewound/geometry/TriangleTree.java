package dev.rewound.geometry;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A bounding volume hierarchy over a mesh's triangles, so that a ray is tried against few of them. Each large node is split
 * where the two halves' surface areas, weighted by their triangles, are least. Immutable once it is built.
 */
final class TriangleTree {
    private static final int MOST_IN_LEAF = 4;
    private static final int BINS = 12;

    /** A node with no more triangles is cut in the middle of their spread, since finding the best cut costs more than it saves. */
    private static final int MOST_CUT_IN_MIDDLE = 64;

    /** Below this depth nodes are simply halved, so that no mesh makes the tree deeper than {@link #DEEPEST}. */
    private static final int HALVING_DEPTH = 32;

    private static final int DEEPEST = HALVING_DEPTH + Integer.SIZE;

    /** A box is six floats: its least x, y and z, then its greatest. They are measured from the mesh's centre. */
    private static final int BOX = 6;

    private final Mesh mesh;

    /** The triangles' indices, ordered so that those of each node are together. */
    private final int[] order;

    private float[] boxes = new float[BOX];

    /** Two for each node: a leaf's first place in {@link #order} and its count, or else its first child and 0. */
    private int[] links = new int[2];

    private int nodes = 1;

    TriangleTree(Mesh mesh) {
        this.mesh = mesh;
        this.order = IntStream.range(0, mesh.triangleCount()).toArray();
        new Builder().split(0, 0, order.length, 0);
    }

    /** As {@link Shape#entry(Ray, double)}. */
    double entry(Ray ray, double radius) {
        Vec3 start = ray.start().minus(mesh.center());
        Vec3 inverse = new Vec3(
                inverse(ray.direction().x()),
                inverse(ray.direction().y()),
                inverse(ray.direction().z()));
        double nearest = Shape.NEVER;
        double limit = ray.length();
        int[] stack = new int[DEEPEST];
        int waiting = order.length > 0 && boxEntry(0, start, inverse, radius, limit) != Shape.NEVER ? 1 : 0;
        while (waiting > 0) {
            int node = stack[--waiting];
            int first = links[2 * node];
            int count = links[2 * node + 1];
            for (int i = first; i < first + count; i++) {
                Triangle triangle = mesh.triangle(order[i]);
                nearest = Math.min(
                        nearest,
                        radius == 0 ? triangle.entry(ray) : SphereCast.entry(ray, radius, triangle::nearestTo));
                limit = Math.min(limit, nearest);
            }
            if (count == 0) {
                double left = boxEntry(first, start, inverse, radius, limit);
                double right = boxEntry(first + 1, start, inverse, radius, limit);
                int nearer = left <= right ? 0 : 1;
                if (left != Shape.NEVER && right != Shape.NEVER) {
                    stack[waiting++] = first + 1 - nearer;
                }
                if (left != Shape.NEVER || right != Shape.NEVER) {
                    stack[waiting++] = first + nearer;
                }
            }
        }
        return nearest;
    }

    /** Finite, so that no product with it is NaN. */
    private static double inverse(double value) {
        return Math.abs(value) < 1e-100 ? 1e100 : 1 / value;
    }

    /** Uses plain comparisons, since Math.min and Math.max spend time on NaN and negative zero. */
    private double boxEntry(int node, Vec3 start, Vec3 inverse, double radius, double limit) {
        double enter = 0;
        double leave = limit;
        for (int axis = 0; axis < 3; axis++) {
            double from = axis == 0 ? start.x() : axis == 1 ? start.y() : start.z();
            double rate = axis == 0 ? inverse.x() : axis == 1 ? inverse.y() : inverse.z();
            double low = (boxes[BOX * node + axis] - radius - from) * rate;
            double high = (boxes[BOX * node + axis + 3] + radius - from) * rate;
            double near = rate < 0 ? high : low;
            double far = rate < 0 ? low : high;
            enter = near > enter ? near : enter;
            leave = far < leave ? far : leave;
        }
        return enter <= leave * (1 + 1e-12) ? enter : Shape.NEVER;
    }

    /** Holds what only building needs. */
    private final class Builder {
        /** Each triangle's box, in the same order as {@link #order}. */
        private final float[] leaves = new float[BOX * order.length];

        private final float[] bins = new float[BOX * BINS];
        private final int[] counts = new int[BINS];
        private final double[] costs = new double[BINS];
        private final float[] box = new float[BOX];

        Builder() {
            double[] center = {
                mesh.center().x(), mesh.center().y(), mesh.center().z()
            };
            // More than a float's rounding anywhere in the mesh.
            double margin = mesh.extent() * 2e-7;
            for (int i = 0; i < order.length; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    double a = mesh.coordinate(i, 0, axis);
                    double b = mesh.coordinate(i, 1, axis);
                    double c = mesh.coordinate(i, 2, axis);
                    leaves[BOX * i + axis] = (float) (Math.min(a, Math.min(b, c)) - center[axis] - margin);
                    leaves[BOX * i + axis + 3] = (float) (Math.max(a, Math.max(b, c)) - center[axis] + margin);
                }
            }
        }

        void split(int node, int from, int to, int depth) {
            clear(boxes, node);
            for (int i = from; i < to; i++) {
                include(boxes, node, leaves, i);
            }
            if (to - from <= MOST_IN_LEAF) {
                links[2 * node] = from;
                links[2 * node + 1] = to - from;
                return;
            }
            int middle = depth < HALVING_DEPTH ? partition(from, to) : from;
            if (middle == from || middle == to) {
                middle = (from + to) >>> 1;
            }
            int child = nodes;
            nodes += 2;
            if (2 * nodes > links.length) {
                links = Arrays.copyOf(links, 3 * nodes);
                boxes = Arrays.copyOf(boxes, 3 * links.length);
            }
            links[2 * node] = child;
            split(child, from, middle, depth + 1);
            split(child + 1, middle, to, depth + 1);
        }

        /** Orders the triangles into two groups along the axis on which they spread most. Returns where the second starts. */
        private int partition(int from, int to) {
            clear(box, 0);
            for (int i = from; i < to; i++) {
                for (int a = 0; a < 3; a++) {
                    float place = place(i, a);
                    box[a] = place < box[a] ? place : box[a];
                    box[a + 3] = place > box[a + 3] ? place : box[a + 3];
                }
            }
            int axis = 0;
            for (int a = 1; a < 3; a++) {
                axis = box[a + 3] - box[a] > box[axis + 3] - box[axis] ? a : axis;
            }
            float low = box[axis];
            float binsPerUnit = BINS / (box[axis + 3] - low);
            int cut = to - from <= MOST_CUT_IN_MIDDLE ? BINS / 2 : cheapestCut(from, to, axis, low, binsPerUnit);
            int middle = from;
            for (int i = from; i < to; i++) {
                if (bin(i, axis, low, binsPerUnit) < cut) {
                    swap(i, middle++);
                }
            }
            return middle;
        }

        /** Twice the middle of a triangle's box. */
        private float place(int i, int axis) {
            return leaves[BOX * i + axis] + leaves[BOX * i + axis + 3];
        }

        private int bin(int i, int axis, float low, float binsPerUnit) {
            return Math.min(BINS - 1, (int) ((place(i, axis) - low) * binsPerUnit));
        }

        /** The first bin of the second group. */
        private int cheapestCut(int from, int to, int axis, float low, float binsPerUnit) {
            Arrays.fill(counts, 0);
            for (int bin = 0; bin < BINS; bin++) {
                clear(bins, bin);
            }
            for (int i = from; i < to; i++) {
                int bin = bin(i, axis, low, binsPerUnit);
                counts[bin]++;
                include(bins, bin, leaves, i);
            }
            clear(box, 0);
            for (int bin = 0, count = 0; bin < BINS - 1; bin++) {
                include(box, 0, bins, bin);
                count += counts[bin];
                costs[bin + 1] = area() * count;
            }
            clear(box, 0);
            int best = BINS - 1;
            for (int bin = BINS - 1, count = 0; bin > 0; bin--) {
                include(box, 0, bins, bin);
                count += counts[bin];
                costs[bin] += area() * count;
                best = costs[bin] < costs[best] ? bin : best;
            }
            return best;
        }

        private double area() {
            double x = box[3] - box[0];
            double y = box[4] - box[1];
            double z = box[5] - box[2];
            return x * y + y * z + z * x;
        }

        private void swap(int i, int j) {
            int triangle = order[i];
            order[i] = order[j];
            order[j] = triangle;
            for (int k = 0; k < BOX; k++) {
                float value = leaves[BOX * i + k];
                leaves[BOX * i + k] = leaves[BOX * j + k];
                leaves[BOX * j + k] = value;
            }
        }
    }

    private static void clear(float[] boxes, int index) {
        for (int k = BOX * index; k < BOX * index + 3; k++) {
            boxes[k] = Float.POSITIVE_INFINITY;
            boxes[k + 3] = Float.NEGATIVE_INFINITY;
        }
    }

    private static void include(float[] boxes, int index, float[] others, int other) {
        for (int k = BOX * index, j = BOX * other; k < BOX * index + 3; k++, j++) {
            boxes[k] = others[j] < boxes[k] ? others[j] : boxes[k];
            boxes[k + 3] = others[j + 3] > boxes[k + 3] ? others[j + 3] : boxes[k + 3];
        }
    }
}
