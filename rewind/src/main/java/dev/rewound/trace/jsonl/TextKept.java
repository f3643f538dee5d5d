package dev.rewound.trace.jsonl;

/** How much the reader keeps beyond what the format defines. Each step takes more time and memory. */
public enum TextKept {
    NONE,
    /** The fields and records that only the game knows, which an export needs. */
    OWN_FIELDS,
    /** Those, and the lines of shots and actors as they were written, which the inspector shows. */
    LINES
}
