package dev.rewound.trace.jsonl;

import dev.rewound.trace.record.RecordText;
import java.util.List;

/**
 * A line that was read.
 *
 * @param line its number, counted from the first line of its block
 * @param misspellings a clause about each key that looks like a misspelt known one
 */
record ParsedLine(int line, Entry entry, RecordText text, List<String> misspellings) {}
