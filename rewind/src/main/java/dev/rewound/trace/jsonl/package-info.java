/**
 * Traces as JSON Lines, the form in which other games write them: a streaming reader that takes files as games really
 * leave them and names the line, field and cause of any fault, and a writer whose output reads back the same.
 */
@NullMarked
package dev.rewound.trace.jsonl;

import org.jspecify.annotations.NullMarked;
