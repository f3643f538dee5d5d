package dev.rewound.trace.jsonl;

/** A line of a named source. */
record SourceLine(String source, int line) {
    String says(String cause) {
        return source + ", line " + line + ": " + cause + ".";
    }

    TraceFormatException fault(String cause) {
        return new TraceFormatException(says(cause));
    }
}
