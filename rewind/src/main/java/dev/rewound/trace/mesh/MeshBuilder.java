package dev.rewound.trace.mesh;

import com.google.common.primitives.ImmutableDoubleArray;
import com.google.common.primitives.ImmutableIntArray;
import dev.rewound.geometry.Mesh;

/** Collects a mesh's vertices and triangles, and checks them. Its methods throw {@link MeshException}. */
public final class MeshBuilder {
    /** In one mesh, and in all the meshes of a match. */
    public static final int MOST_TRIANGLES = 5_000_000;

    public static final String TOO_MANY = "has more than the limit of 5,000,000 triangles";

    private static final double LARGEST = 1e18;

    private final ImmutableDoubleArray.Builder coordinates = ImmutableDoubleArray.builder();
    private final ImmutableIntArray.Builder corners = ImmutableIntArray.builder();
    private int vertices;
    private int triangles;

    MeshBuilder() {}

    int vertexCount() {
        return vertices;
    }

    void vertex(double x, double y, double z) {
        if (++vertices > 3 * MOST_TRIANGLES) {
            throw new MeshException("has more than the limit of 15,000,000 vertices");
        }
        coordinates.add(x).add(y).add(z);
    }

    void triangle(int a, int b, int c) {
        if (++triangles > MOST_TRIANGLES) {
            throw new MeshException(TOO_MANY);
        }
        corners.add(a).add(b).add(c);
    }

    /** A file numbers its vertices from 0 or from 1, and messages do the same. */
    Mesh build(int firstIndex) {
        if (triangles == 0) {
            throw new MeshException("has no triangles");
        }
        return checked(coordinates.build().toArray(), corners.build().toArray(), firstIndex);
    }

    /** A mesh of these arrays, which it keeps. */
    public static Mesh checked(double[] coordinates, int[] corners) {
        return checked(coordinates, corners, 0);
    }

    private static Mesh checked(double[] coordinates, int[] corners, int firstIndex) {
        if (coordinates.length % 3 != 0 || corners.length % 3 != 0) {
            throw new MeshException("needs three numbers for each vertex and three indices for each triangle");
        }
        for (int i = 0; i < coordinates.length; i++) {
            if (Double.isNaN(coordinates[i]) || Math.abs(coordinates[i]) > LARGEST) {
                throw new MeshException("has " + coordinates[i] + " in vertex " + (i / 3 + firstIndex)
                        + ", where a finite number within 1e18 of 0 is needed");
            }
        }
        for (int corner : corners) {
            requireVertex(corner, coordinates.length / 3, firstIndex);
        }
        return new Mesh(coordinates, corners);
    }

    static void requireVertex(int index, int count, int firstIndex) {
        if (index < 0 || index >= count) {
            throw new MeshException("has the index " + (index + firstIndex) + ", which is out of range: its " + count
                    + " vertices are numbered from " + firstIndex);
        }
    }
}
