package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Pattern;

/** Runs the system's tools, and reads numbers from what they print. */
final class Commands {
    private Commands() {}

    static String output(String... command) throws IOException {
        Process tool = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String text = new String(tool.getInputStream().readAllBytes(), UTF_8);
        if (tool.onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " failed.");
        }
        return text;
    }

    /** Adds up the pattern's first group, over all its matches. */
    static double sum(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .sum();
    }
}
