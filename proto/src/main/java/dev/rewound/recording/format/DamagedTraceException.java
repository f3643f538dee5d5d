package dev.rewound.recording.format;

/** Bytes that do not go on as a trace. The message is the cause, as a clause. */
public final class DamagedTraceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public DamagedTraceException(String cause) {
        super(cause);
    }
}
