package dev.rewound.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Things in nested bounding spheres, so that a ray is tried against few of them. Immutable. */
public final class SphereTree<T> {
    private static final int MOST_UNSPLIT = 24;
    private static final List<ToDoubleFunction<Vec3>> AXES = List.of(Vec3::x, Vec3::y, Vec3::z);

    /** One thing, or a sphere around the {@code inside} nodes that follow it. */
    private record Node<T>(
            Vec3 center,
            double radius,
            int inside,
            @Nullable T thing) {}

    private final List<Node<T>> nodes = new ArrayList<>();

    /** A thing without bounds is left out. */
    public SphereTree(List<T> things, Function<T, @Nullable Sphere> bounds) {
        List<Node<T>> leaves = new ArrayList<>();
        for (T thing : things) {
            Sphere sphere = bounds.apply(thing);
            if (sphere != null) {
                leaves.add(new Node<>(sphere.center(), sphere.radius(), 0, thing));
            }
        }
        add(leaves);
    }

    private void add(List<Node<T>> leaves) {
        if (leaves.size() <= MOST_UNSPLIT) {
            nodes.addAll(leaves);
            return;
        }
        ToDoubleFunction<Vec3> widest = AXES.stream()
                .max(Comparator.comparingDouble(axis -> spread(leaves, axis)))
                .orElseThrow();
        leaves.sort(Comparator.comparingDouble(leaf -> widest.applyAsDouble(leaf.center())));
        addEnclosed(leaves.subList(0, leaves.size() / 2));
        addEnclosed(leaves.subList(leaves.size() / 2, leaves.size()));
    }

    private double spread(List<Node<T>> leaves, ToDoubleFunction<Vec3> axis) {
        var along = leaves.stream().map(Node::center).mapToDouble(axis).summaryStatistics();
        return along.getMax() - along.getMin();
    }

    private void addEnclosed(List<Node<T>> leaves) {
        Vec3 center =
                leaves.stream().map(Node::center).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / leaves.size());
        double radius = 0;
        for (Node<T> leaf : leaves) {
            radius = Math.max(radius, center.distanceTo(leaf.center()) + leaf.radius());
        }
        int at = nodes.size();
        add(leaves);
        nodes.add(at, new Node<>(center, radius, nodes.size() - at, null));
    }

    /** All that a sphere moving along the ray may touch, in no particular order. */
    public List<T> along(Ray ray, double radius) {
        List<T> found = new ArrayList<>(8);
        int i = 0;
        while (i < nodes.size()) {
            Node<T> node = nodes.get(i++);
            if (ray.passesWide(node.center(), node.radius() + radius)) {
                i += node.inside();
            } else if (node.thing() != null) {
                found.add(node.thing());
            }
        }
        return found;
    }
}
