package dev.rewound.recording;

/** Bytes that do not go on as a trace. The message is the cause, as a clause. */
final class DamagedTraceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    DamagedTraceException(String cause) {
        super(cause);
    }
}
