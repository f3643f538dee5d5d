package dev.rewound.recorder;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of the level that never moves, in world space. */
public final class ObstacleRecord extends TraceRecord<ObstacleRecord> {
    /** Keeps each line of a mesh below the format's limit of 1 MiB. */
    private static final int INDICES_PER_LINE = 6000;

    private final List<Map<String, Object>> meshParts = new ArrayList<>();
    private final Map<String, Object> meshPlacement = new LinkedHashMap<>();

    private ObstacleRecord(String name) {
        super("obstacle");
        set("name", name);
    }

    public static ObstacleRecord of(String name, Shape shape) {
        return new ObstacleRecord(name).set("shape", shape);
    }

    /** A mesh with three indices into {@code vertices} for each triangle. A large one takes several lines. */
    public static ObstacleRecord mesh(String name, List<Vec3> vertices, int[] indices) {
        ObstacleRecord obstacle = new ObstacleRecord(name);
        for (int first = 0; first < indices.length; first += INDICES_PER_LINE) {
            int last = Math.min(first + INDICES_PER_LINE, indices.length);
            obstacle.meshParts.add(meshPart(vertices, Arrays.copyOfRange(indices, first, last)));
        }
        return obstacle;
    }

    /** An OBJ or glTF file in or under the trace's folder. */
    public static ObstacleRecord meshFile(String name, String file) {
        ObstacleRecord obstacle = new ObstacleRecord(name);
        obstacle.meshParts.add(Map.of("file", file));
        return obstacle;
    }

    /** Places a mesh. A shape is already in place. */
    public ObstacleRecord placed(Vec3 position, Quat rotation, Vec3 scale) {
        meshPlacement.put("position", position);
        meshPlacement.put("rotation", rotation);
        meshPlacement.put("scale", scale);
        return this;
    }

    /** Keeps only the vertices that these triangles use. A missing one stays null, which the encoder refuses. */
    private static Map<String, Object> meshPart(List<Vec3> vertices, int[] indices) {
        Map<Integer, Integer> renumbered = new HashMap<>();
        List<@Nullable Vec3> used = new ArrayList<>();
        for (int i = 0; i < indices.length; i++) {
            indices[i] = renumbered.computeIfAbsent(indices[i], index -> {
                used.add(index >= 0 && index < vertices.size() ? vertices.get(index) : null);
                return used.size() - 1;
            });
        }
        return Map.of("vertices", used, "triangles", new LineEncoder.Triangles(indices));
    }

    @Override
    List<QueuedRecord> lines() {
        if (meshParts.isEmpty()) {
            return super.lines();
        }
        List<QueuedRecord> lines = new ArrayList<>();
        for (Map<String, Object> part : meshParts) {
            Map<String, Object> mesh = new LinkedHashMap<>(part);
            mesh.putAll(meshPlacement);
            lines.add(set("mesh", mesh).copy());
        }
        return lines;
    }
}
