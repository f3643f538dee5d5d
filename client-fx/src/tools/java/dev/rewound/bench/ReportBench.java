package dev.rewound.bench;

import com.google.common.math.Quantiles;
import dev.rewound.cli.Rewound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Times {@code report}, from the start of its JVM and in less heap than the file's size, beside {@code jq -c .}. The property
 * {@code rewound.jar} names a packaged jar to time, which starts sooner than the build's long class path.
 */
@Command(name = "ReportBench", mixinStandardHelpOptions = true)
public final class ReportBench implements Callable<Integer> {
    /** Those that docs/report.md gives. */
    private static final List<String> LARGE_TRACE_OPTIONS = List.of("-XX:+UseParallelGC", "-XX:FreqInlineSize=100");

    @Option(names = "--megabytes", split = ",", description = "The sizes of the traces (default: 200).")
    private List<Integer> sizes = List.of(200);

    @Option(names = "--loads", split = ",", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<LargeTrace.Load> loads = List.of(LargeTrace.Load.values());

    @Option(
            names = "--runs",
            description = "The median of this many runs is shown (default: 3). With 0 the traces are only written.")
    private int runs = 3;

    @Option(names = "--keep", paramLabel = "DIR", description = "Leave the traces in this folder.")
    private Path keep;

    public static void main(String[] args) {
        System.exit(new CommandLine(new ReportBench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println(
                "| Mostly | File | Heap limit | `jq -c .` | `report` | `--format jsonl` | `report`, with options | `jsonl`, with options |");
        System.out.println("| --- | --- | --- | --- | --- | --- | --- | --- |");
        for (int megabytes : sizes) {
            for (LargeTrace.Load load : loads) {
                String name = load.name().toLowerCase(Locale.ROOT);
                Path file = keep == null
                        ? Files.createTempFile(name, ".jsonl")
                        : keep.resolve(name + "-" + megabytes + ".jsonl");
                try {
                    new LargeTrace(load).write(file, megabytes * 1_000_000L);
                    if (runs > 0) {
                        measure(name, file, megabytes);
                    }
                } finally {
                    if (keep == null) {
                        Files.delete(file);
                    }
                }
            }
        }
        return 0;
    }

    private void measure(String name, Path file, int megabytes) throws IOException, InterruptedException {
        int heapMib = Math.max(48, megabytes * 9 / 10);
        double[] seconds = medianSeconds(
                List.of(
                        List.of("jq", "-c", ".", file.toString()),
                        report(file, heapMib, "table", List.of()),
                        report(file, heapMib, "jsonl", List.of()),
                        report(file, heapMib, "table", LARGE_TRACE_OPTIONS),
                        report(file, heapMib, "jsonl", LARGE_TRACE_OPTIONS)),
                runs);
        System.out.printf(Locale.ROOT, "| %s | %d MB | %d MiB | %.1f s |", name, megabytes, heapMib, seconds[0]);
        for (int i = 1; i < seconds.length; i++) {
            System.out.printf(Locale.ROOT, " %.1f s (%.2f) |", seconds[i], seconds[i] / seconds[0]);
        }
        System.out.println();
    }

    static List<String> report(Path file, int heapMib, String format, List<String> javaOptions) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Xmx" + heapMib + "m"));
        command.addAll(javaOptions);
        command.addAll(List.of(
                "-cp",
                System.getProperty("rewound.jar", System.getProperty("java.class.path")),
                Rewound.class.getName(),
                "report",
                file.toString(),
                "--format",
                format));
        return command;
    }

    /** The commands take turns, so that a slow spell of the machine falls on them all. */
    static double[] medianSeconds(List<List<String>> commands, int runs) throws IOException, InterruptedException {
        double[][] seconds = new double[commands.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                seconds[i][run] = seconds(commands.get(i));
            }
        }
        return Arrays.stream(seconds).mapToDouble(Quantiles.median()::compute).toArray();
    }

    private static double seconds(List<String> command) throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(command.get(0) + " ended with status " + process.exitValue());
        }
        return (System.nanoTime() - startNanos) / 1e9;
    }
}
