package dev.rewound.trace.jsonl;

/** A line of a named source. */
record Place(String source, long line) {
    Place plus(long lines) {
        return new Place(source, line + lines);
    }

    String says(String cause) {
        return source + ", line " + line + ": " + cause + ".";
    }

    TraceFormatException fault(String cause) {
        return new TraceFormatException(says(cause));
    }
}
