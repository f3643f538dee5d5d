package dev.rewound.protocol;

import dev.rewound.v1.Refusal;

/** A request that breaks a rule. Its message is one sentence that a player understands. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Refusal refusal;

    public RefusedException(Refusal refusal) {
        // A client can cause these at will, and nobody reads where they came from.
        super(null, null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }

    @Override
    public String getMessage() {
        return refusal.getText();
    }
}
