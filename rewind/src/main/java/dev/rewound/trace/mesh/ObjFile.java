package dev.rewound.trace.mesh;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.rewound.disk.TextFile;
import dev.rewound.geometry.Mesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NoSuchElementException;

/** The faces of a Wavefront OBJ file. One with more than three corners is taken to be convex. */
final class ObjFile {
    private ObjFile() {}

    static Mesh read(Path path) {
        MeshBuilder mesh = new MeshBuilder();
        BasicWritableObj obj = new BasicWritableObj();
        obj.setVertexConsumer(vertex -> {
            if (vertex.getDimensions() < 3) {
                throw new MeshException(
                        "is cut off or damaged: vertex " + (mesh.vertexCount() + 1) + " has fewer than three numbers");
            }
            mesh.vertex(vertex.getX(), vertex.getY(), vertex.getZ());
        });
        obj.setFaceConsumer(face -> add(face, mesh));
        try (InputStream in = Files.newInputStream(path)) {
            ObjReader.read(TextFile.reader(in), obj);
        } catch (FileSystemException e) {
            throw MeshFiles.unreadable(e);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException e) {
            String detail = Strings.nullToEmpty(Throwables.getRootCause(e).getMessage())
                    .replace("For input string: ", "it has no number in ");
            throw new MeshException("is cut off or damaged after vertex " + mesh.vertexCount()
                    + (detail.isEmpty() ? "" : ": " + Ascii.truncate(detail, 100, "...")));
        }
        return mesh.build(1);
    }

    private static void add(ObjFace face, MeshBuilder mesh) {
        if (face.getNumVertices() < 3) {
            throw new MeshException("is cut off or damaged: a face has fewer than three corners");
        }
        for (int i = 2; i < face.getNumVertices(); i++) {
            mesh.triangle(face.getVertexIndex(0), face.getVertexIndex(i - 1), face.getVertexIndex(i));
        }
    }
}
