package dev.rewound.snapshot;

/** Bytes that are not a packed snapshot. */
public final class MalformedSnapshotException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    MalformedSnapshotException(String cause) {
        super("a snapshot is damaged: " + cause);
    }
}
