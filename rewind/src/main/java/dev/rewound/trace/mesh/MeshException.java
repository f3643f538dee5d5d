package dev.rewound.trace.mesh;

/** A mesh that cannot be used. The message continues a sentence about the mesh, as in "has no triangles". */
public final class MeshException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MeshException(String cause) {
        super(cause);
    }
}
