package dev.rewound.trace.jsonl;

import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.mesh.MeshBuilder;
import dev.rewound.trace.mesh.MeshException;
import java.io.IOException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An obstacle's mesh as its record gives it: triangles or a file, and where to put them. */
record MeshRecord(@Nullable Mesh inline, @Nullable String file, Vec3 position, Quat rotation, Vec3 scale) {
    static MeshRecord parse(Values in) throws IOException {
        double[] coordinates = null;
        int[] corners = null;
        String file = null;
        Vec3 position = Vec3.ZERO;
        Quat rotation = Quat.IDENTITY;
        Vec3 scale = Vec3.ONE;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case VERTICES -> coordinates = vertices(in);
                case TRIANGLES -> corners = triangles(in);
                case FILE -> file = in.label();
                case POSITION -> position = in.vector();
                case ROTATION -> rotation = in.rotation().unit();
                case SCALE -> scale = in.scale();
                default -> in.skip();
            }
        }
        if (file != null) {
            if (coordinates != null || corners != null) {
                throw in.wrong("has both a file and vertices or triangles; give one or the other");
            }
            return new MeshRecord(null, file, position, rotation, scale);
        }
        try {
            return new MeshRecord(
                    MeshBuilder.checked(in.required(coordinates, Key.VERTICES), in.required(corners, Key.TRIANGLES)),
                    null,
                    position,
                    rotation,
                    scale);
        } catch (MeshException e) {
            throw in.wrong(String.valueOf(e.getMessage()));
        }
    }

    /** Vectors, or one flat list of their numbers. */
    private static double[] vertices(Values in) throws IOException {
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (in.list(); in.nextElement(); ) {
            if (in.atNumber()) {
                numbers.add(in.number());
            } else {
                Vec3 vertex = in.vector();
                numbers.add(vertex.x()).add(vertex.y()).add(vertex.z());
            }
        }
        return numbers.build().toArray();
    }

    /** Triples, or one flat list of their indices. */
    private static int[] triangles(Values in) throws IOException {
        IntStream.Builder indices = IntStream.builder();
        for (in.list(); in.nextElement(); ) {
            if (in.atNumber()) {
                indices.add(in.index());
            } else {
                int count = 0;
                for (in.list(); in.nextElement(); count++) {
                    indices.add(in.index());
                }
                if (count != 3) {
                    throw in.wrong("must be three indices, but has " + count);
                }
            }
        }
        return indices.build().toArray();
    }

    /** In the trace's space, given the triangles of its file if it has one. */
    Mesh placed(Mesh triangles) {
        boolean inPlace = position.equals(Vec3.ZERO) && rotation.equals(Quat.IDENTITY) && scale.equals(Vec3.ONE);
        return inPlace
                ? triangles
                : triangles.mapped(
                        vertex -> rotation.rotate(vertex.times(scale)).plus(position));
    }
}
