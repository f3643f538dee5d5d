/**
 * The recording format, as its writer and its readers share it: the file's preamble and name, and the records in it.
 */
@NullMarked
package dev.rewound.recording.format;

import org.jspecify.annotations.NullMarked;
