package dev.rewound.correctgame;

import dev.rewound.correctgame.Collider.Cuboid;
import dev.rewound.correctgame.Collider.Facet;
import dev.rewound.correctgame.Collider.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * An obstacle: one solid, or the triangles of a mesh.
 *
 * @param vertices of a mesh, as a strip of triangles in its own space; empty for a solid
 */
record Scenery(String name, List<Collider> colliders, List<Xyz> vertices, Xyz position, AxisAngle rotation, Xyz scale) {
    static Scenery any(String name, SplittableRandom random) {
        Xyz position = Xyz.within(random, 8).times(new Xyz(1, 0.1, 1)).plus(new Xyz(0, 1, 0));
        AxisAngle rotation = AxisAngle.any(random);
        Xyz scale = Xyz.ONE.plus(Xyz.within(random, 0.5));
        List<Collider> colliders = new ArrayList<>();
        List<Xyz> vertices = new ArrayList<>();
        switch (random.nextInt(5)) {
            case 0 -> colliders.add(new Round(position, position, scale.x() / 2));
            case 1 -> colliders.add(new Round(position, position.plus(scale), 0.3));
            case 2 -> colliders.add(new Cuboid(position, scale.times(0.6), rotation));
            default -> {
                for (int i = 0; i < 12; i++) {
                    // Few enough bits for a float, in which a mesh file keeps them.
                    vertices.add(new Xyz(i / 4.0 - 1.5, i % 2 * 1.5 - 0.75, random.nextInt(32) / 64.0));
                }
                List<Xyz> placed = vertices.stream()
                        .map(vertex -> rotation.apply(vertex.times(scale)).plus(position))
                        .toList();
                for (int i = 2; i < placed.size(); i++) {
                    colliders.add(new Facet(placed.get(i - 2), placed.get(i - 1), placed.get(i)));
                }
            }
        }
        return new Scenery(name, colliders, vertices, position, rotation, scale);
    }
}
