package dev.rewound.bench;

import picocli.CommandLine.Option;

/** How long a load runs before it is measured, and while. */
final class TimedRun {
    @Option(names = "--warmup", description = "Seconds before measuring.")
    int warmupSeconds = 60;

    @Option(names = "--seconds", description = "Seconds measured.")
    int seconds = 30;
}
