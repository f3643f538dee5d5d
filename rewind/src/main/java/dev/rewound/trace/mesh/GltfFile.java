package dev.rewound.trace.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MathUtils;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SceneModel;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import dev.rewound.geometry.Mesh;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** The triangles of a glTF 2 file's scene, each where its node puts it, in glTF's own axes and units. */
final class GltfFile {
    /** Without these, the vertices cannot be read. Any other extension changes only how a level looks. */
    private static final Set<String> UNREADABLE = Set.of(
            "KHR_draco_mesh_compression",
            "EXT_meshopt_compression",
            "KHR_meshopt_compression",
            "KHR_mesh_quantization",
            "EXT_mesh_gpu_instancing");

    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    private GltfFile() {}

    /** The function gives the path of a buffer that the file names, or refuses it. */
    static Mesh read(Path path, Function<String, Path> buffers) {
        try (InputStream in = Files.newInputStream(path)) {
            GltfAssetReader reader = new GltfAssetReader();
            reader.setJsonErrorConsumer(error -> {});
            if (!(reader.readWithoutReferences(in) instanceof GltfAssetV2 asset)) {
                throw new MeshException("is not glTF 2");
            }
            keepOnlyGeometry(asset.getGltf());
            for (GltfReference buffer : asset.getBufferReferences()) {
                buffer.getTarget().accept(buffer(buffer.getUri(), buffers));
            }
            List<SceneModel> scenes = GltfModels.create(asset).getSceneModels();
            return triangles(
                    scenes.isEmpty()
                            ? List.of()
                            : scenes.get(requireNonNullElse(asset.getGltf().getScene(), 0))
                                    .getNodeModels());
        } catch (MeshException e) {
            throw e;
        } catch (FileSystemException e) {
            throw MeshFiles.unreadable(e);
        } catch (IOException | RuntimeException e) {
            // The library checks little, and fails in many ways on what it has not checked.
            throw new MeshException("is cut off or is not valid glTF");
        }
    }

    /** Drops what refers to images, which are never opened, and refuses what the library would read wrongly or without limit. */
    private static void keepOnlyGeometry(GlTF gltf) {
        for (String extension : requireNonNullElse(gltf.getExtensionsUsed(), List.<String>of())) {
            if (UNREADABLE.contains(extension)) {
                throw new MeshException("uses " + extension + ", which Rewound cannot read; export it without");
            }
        }
        long unbacked = 0;
        for (Accessor accessor : requireNonNullElse(gltf.getAccessors(), List.<Accessor>of())) {
            unbacked += accessor.getBufferView() == null || accessor.getSparse() != null ? accessor.getCount() : 0;
            if (accessor.getCount() > 3 * MeshBuilder.MOST_TRIANGLES || unbacked > MeshBuilder.MOST_TRIANGLES) {
                throw new MeshException(MeshBuilder.TOO_MANY);
            }
        }
        gltf.setImages(null);
        gltf.setTextures(null);
        gltf.setMaterials(null);
        gltf.setAnimations(null);
        if (gltf.getMeshes() != null) {
            gltf.getMeshes().forEach(mesh -> mesh.getPrimitives().forEach(primitive -> primitive.setMaterial(null)));
        }
    }

    private static ByteBuffer buffer(String uri, Function<String, Path> buffers) throws IOException {
        try {
            // A plus is itself in a URI, and a space only in a form.
            Path path = buffers.apply(URLDecoder.decode(uri.replace("+", "%2B"), UTF_8));
            return ByteBuffer.wrap(Files.readAllBytes(path)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (MeshException e) {
            throw new MeshException(
                    "names the buffer \"" + Ascii.truncate(uri, 100, "...") + "\", which " + e.getMessage());
        }
    }

    private static Mesh triangles(List<NodeModel> roots) {
        MeshBuilder mesh = new MeshBuilder();
        Map<NodeModel, float[]> transforms = new HashMap<>();
        Deque<NodeModel> waiting = new ArrayDeque<>(roots);
        while (!waiting.isEmpty()) {
            NodeModel node = waiting.remove();
            float[] transform = new float[IDENTITY.length];
            MathUtils.mul4x4(
                    transforms.getOrDefault(node.getParent(), IDENTITY), node.computeLocalTransform(null), transform);
            if (transforms.put(node, transform) != null) {
                throw new MeshException("is not valid glTF: a node is its own ancestor, or has two parents");
            }
            node.getMeshModels()
                    .forEach(model ->
                            model.getMeshPrimitiveModels().forEach(primitive -> add(primitive, transform, mesh)));
            waiting.addAll(node.getChildren());
        }
        return mesh.build(0);
    }

    private static void add(MeshPrimitiveModel primitive, float[] m, MeshBuilder mesh) {
        int mode = primitive.getMode();
        AccessorModel positions = primitive.getAttributes().get("POSITION");
        if (positions == null || mode < GltfConstants.GL_TRIANGLES) {
            return;
        }
        int first = mesh.vertexCount();
        AccessorFloatData points = (AccessorFloatData) positions.getAccessorData();
        for (int i = 0; i < positions.getCount(); i++) {
            double x = points.get(i, 0);
            double y = points.get(i, 1);
            double z = points.get(i, 2);
            mesh.vertex(
                    m[0] * x + m[4] * y + m[8] * z + m[12],
                    m[1] * x + m[5] * y + m[9] * z + m[13],
                    m[2] * x + m[6] * y + m[10] * z + m[14]);
        }
        AccessorModel indices = primitive.getIndices();
        IntUnaryOperator listed = indices == null ? IntUnaryOperator.identity() : indices(indices.getAccessorData());
        IntUnaryOperator vertex = i -> {
            MeshBuilder.requireVertex(listed.applyAsInt(i), positions.getCount(), 0);
            return first + listed.applyAsInt(i);
        };
        int count = indices == null ? positions.getCount() : indices.getCount();
        for (int i = 2; i < count; i += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            mesh.triangle(
                    vertex.applyAsInt(mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i - 2),
                    vertex.applyAsInt(i - 1),
                    vertex.applyAsInt(i));
        }
    }

    private static IntUnaryOperator indices(AccessorData data) {
        if (data instanceof AccessorByteData bytes) {
            return bytes::getInt;
        }
        return data instanceof AccessorShortData shorts ? shorts::getInt : ((AccessorIntData) data)::get;
    }
}
