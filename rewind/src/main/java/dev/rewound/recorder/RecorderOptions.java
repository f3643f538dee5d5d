package dev.rewound.recorder;

import java.util.function.Consumer;

/**
 * A recorder's limits. At either one it stops for good, since a trace with a gap would blame the game for the gap.
 *
 * @param maxFileBytes the largest file
 * @param maxBacklogBytes about how much may wait for the disk
 * @param log hears why recording stopped, and of the first few records that were left out, on the file's thread
 */
public record RecorderOptions(long maxFileBytes, long maxBacklogBytes, Consumer<String> log) {
    public static final RecorderOptions DEFAULT = new RecorderOptions(2L << 30, 64L << 20, System.err::println);
}
