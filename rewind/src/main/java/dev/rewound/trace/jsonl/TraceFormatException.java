package dev.rewound.trace.jsonl;

import java.io.IOException;

/** A fault in a trace. The message is one sentence for the user. */
public final class TraceFormatException extends IOException {
    private static final long serialVersionUID = 1;

    TraceFormatException(String sentence) {
        super(sentence);
    }
}
