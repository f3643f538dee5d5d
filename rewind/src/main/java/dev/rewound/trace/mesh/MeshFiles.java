package dev.rewound.trace.mesh;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rewound.disk.FileTrouble;
import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.TraceHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The mesh files that one trace may name. A trace may come from a stranger, so only its own folder is read. On one thread. */
public final class MeshFiles {
    /** For a trace that is in no folder, such as standard input. */
    public static final MeshFiles NONE = new MeshFiles(null, new HashMap<>());

    private static final long MOST_FILE_BYTES = 256 << 20;

    private final @Nullable Path folder;
    private final Map<List<Object>, Mesh> known;

    private MeshFiles(@Nullable Path folder, Map<List<Object>, Mesh> known) {
        this.folder = folder;
        this.known = known;
    }

    /** Gives each trace file its own. They share what they have read, since a playtest's matches mostly share a level. */
    public static Function<Path, MeshFiles> besideTraces() {
        Map<List<Object>, Mesh> known = new HashMap<>();
        return trace -> new MeshFiles(trace.toAbsolutePath().getParent(), known);
    }

    /** A file's triangles in a trace's axes and units. Throws {@link MeshException}. */
    public Mesh read(String file, TraceHeader header) {
        if (folder == null) {
            throw new MeshException(
                    "cannot be found, since this trace is in no folder; save the trace beside it, or write the mesh inline");
        }
        String type = Ascii.toLowerCase(file.substring(file.lastIndexOf('.') + 1));
        if (!List.of("obj", "gltf", "glb").contains(type)) {
            throw new MeshException("is not an .obj, .gltf or .glb file");
        }
        Path path = inside(folder, file);
        if (type.equals("obj")) {
            return known.computeIfAbsent(List.of(path), key -> ObjFile.read(path));
        }
        return known.computeIfAbsent(
                List.of(path, header.zUp(), header.leftHanded(), header.unitsPerMeter()),
                key -> GltfFile.read(path, buffer -> inside(requireNonNull(path.getParent()), buffer))
                        .mapped(vertex -> fromGltf(vertex, header)));
    }

    /** glTF is Y-up, right-handed and in metres. It is turned as the importers of Unreal, Unity and Blender turn it. */
    private static Vec3 fromGltf(Vec3 v, TraceHeader header) {
        double mirror = header.leftHanded() ? -1 : 1;
        return (header.zUp() ? new Vec3(v.x(), -v.z() * mirror, v.y()) : new Vec3(v.x() * mirror, v.y(), v.z()))
                .times(header.unitsPerMeter());
    }

    /** The real path of a file. Its name is checked before the disk is asked about it, and again after links are followed. */
    private Path inside(Path base, String file) {
        try {
            Path root = requireNonNull(folder).toRealPath();
            Path named = file.contains("://")
                    ? null
                    : base.toRealPath().resolve(file.replace('\\', '/')).normalize();
            Path real = named != null && named.startsWith(root) ? named.toRealPath() : null;
            if (real == null || !real.startsWith(root)) {
                throw new MeshException("is outside the trace's folder, and nothing outside it is read or fetched");
            }
            if (!Files.isRegularFile(real)) {
                throw new MeshException("is not an ordinary file");
            }
            if (Files.size(real) > MOST_FILE_BYTES) {
                throw new MeshException("is larger than the limit of 256 MiB");
            }
            return real;
        } catch (IOException e) {
            throw unreadable(e);
        } catch (InvalidPathException e) {
            throw new MeshException("is not a name that a file can have here");
        }
    }

    static MeshException unreadable(IOException e) {
        return new MeshException("cannot be read: " + FileTrouble.of(e));
    }
}
