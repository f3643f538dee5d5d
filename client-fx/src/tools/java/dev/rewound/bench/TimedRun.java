package dev.rewound.bench;

import picocli.CommandLine.Option;

/** How long a load runs before it is measured, and while. */
final class TimedRun {
    @Option(names = "--warmup", description = "Seconds before measuring.")
    int warmupSeconds;

    @Option(names = "--seconds", description = "Seconds measured.")
    int seconds;

    TimedRun() {
        this(60, 30);
    }

    TimedRun(int warmupSeconds, int seconds) {
        this.warmupSeconds = warmupSeconds;
        this.seconds = seconds;
    }
}
