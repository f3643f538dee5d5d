package dev.rewound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Enums;
import com.google.common.primitives.Doubles;
import dev.rewound.disk.AtomicFile;
import dev.rewound.open.TraceExport;
import dev.rewound.open.TraceFiles;
import dev.rewound.report.Printable;
import dev.rewound.report.Printer;
import dev.rewound.report.ProgressLine;
import dev.rewound.report.Rows;
import dev.rewound.report.TextReport;
import dev.rewound.rewind.Rule;
import dev.rewound.serve.Version;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.jsonl.JsonlWriter;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Judges a trace without a window. */
@Command(
        name = "report",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false,
        description = "Judges every shot of a trace again, and names the cause of the disputed ones.",
        footer = {
            "%nExamples:",
            "  rewound report match.rewound",
            "  rewound report client.jsonl server.jsonl.gz --format csv > shots.csv",
            "  my-game --log-shots | rewound report - --max-disputed 1",
            "  rewound report match.rewound --export match.jsonl",
            "%nExit status: 0 done, 1 failed or too many disputed, 2 wrong usage."
        })
public final class ReportCommand implements Callable<Integer> {
    private static final int SHOTS_PER_BATCH = 1024;

    enum Format {
        TABLE,
        JSONL,
        CSV
    }

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A recording, or JSON Lines files (also .gz) that merge by shot id; - reads standard input.")
    private List<Path> files = List.of();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "table (the default) prints a summary; jsonl and csv print a row a shot.")
    private Format format = Format.TABLE;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            converter = RuleName.class,
            description = "Judge by exact (the default), ping-delay, half-ping or none.")
    private Rule rule = Rule.EXACT;

    @Option(
            names = "--max-disputed",
            paramLabel = "PERCENT",
            converter = Percent.class,
            description = "Fail if more of the shots than this are disputed, or if there are none to check.")
    private @Nullable Double maxDisputedPercent;

    @Option(
            names = "--export",
            paramLabel = "FILE",
            description =
                    "Also save the trace as JSON Lines, compressed if FILE ends in .gz; - prints it in place of the report.")
    private @Nullable Path export;

    @Option(names = "--force", description = "Let an output file replace an existing one.")
    private boolean force;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean onTerminal;

    /** System.out would swallow a full disk, and encode by the locale. */
    public ReportCommand() {
        this(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminal.showsErrors());
    }

    ReportCommand(InputStream in, OutputStream out, OutputStream err, boolean onTerminal) {
        this.in = in;
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, true, UTF_8);
        this.onTerminal = onTerminal;
    }

    @Override
    public Integer call() {
        try (ProgressLine progress = new ProgressLine(
                onTerminal ? err : new PrintStream(OutputStream.nullOutputStream(), false, UTF_8), System::nanoTime)) {
            refuseToReplace();
            Trace trace = new TraceFiles(files, in).readWhole(share -> progress.show("Reading", share));
            progress.wipe();
            trace.warnings().forEach(this::say);
            if (export != null && !export.equals(TraceFiles.STANDARD_INPUT)) {
                save(export, TraceExport.content(trace, export));
            }
            return check(print(trace, progress));
        } catch (IOException e) {
            // A reader such as head that has had enough is nothing to report.
            if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
                say(String.valueOf(e.getMessage()));
            }
            return ExitCode.SOFTWARE;
        }
    }

    private void save(Path path, AtomicFile.Content content) throws IOException {
        if (force) {
            AtomicFile.of(path).replace(content);
        } else {
            AtomicFile.of(path).create(content);
        }
    }

    /** Refuses before the work is done, and never lets an input be replaced. */
    private void refuseToReplace() throws IOException {
        if (export == null || export.equals(TraceFiles.STANDARD_INPUT) || !Files.isRegularFile(export)) {
            return;
        }
        for (Path file : files) {
            if (Files.exists(file) && Files.isSameFile(export, file)) {
                throw new IOException(
                        "--export would replace " + file + ", which is being read; give it another name.");
            }
        }
        if (!force) {
            throw new IOException(export + " already exists; give another name, or replace it with --force.");
        }
    }

    private Summary.Count print(Trace trace, ProgressLine progress) throws IOException {
        try {
            boolean exportOnly = TraceFiles.STANDARD_INPUT.equals(export);
            if (exportOnly) {
                JsonlWriter.write(trace, out);
            }
            return judge(trace, printer(trace, exportOnly ? OutputStream.nullOutputStream() : out), progress);
        } catch (IOException e) {
            throw new IOException("Cannot write the report: " + e.getMessage() + ".", e);
        }
    }

    private Printer printer(Trace trace, OutputStream to) throws IOException {
        return switch (format) {
            case TABLE -> new TextReport(trace, rule, to);
            case JSONL -> Rows.jsonl(to);
            case CSV -> Rows.csv(to);
        };
    }

    private Summary.Count judge(Trace trace, Printer printer, ProgressLine progress) throws IOException {
        // Rows that scroll by on the same terminal are progress enough, and the line would land among them.
        boolean counting = format == Format.TABLE || !Terminal.showsOutput();
        int shots = trace.shots().size();
        int disputed = 0;
        ForkJoinTask<List<Review>> next = startBatch(trace, 0);
        for (int i = 0; i < shots; i += SHOTS_PER_BATCH) {
            List<Review> reviews = next.join();
            // The other cores judge on while this one prints.
            next = startBatch(trace, i + SHOTS_PER_BATCH);
            disputed += (int) reviews.stream().filter(Review::disputed).count();
            printer.add(reviews);
            if (counting) {
                progress.show("Judging", (double) i / shots);
            }
        }
        progress.wipe();
        printer.finish();
        return new Summary.Count(shots, disputed);
    }

    private ForkJoinTask<List<Review>> startBatch(Trace trace, int first) {
        List<Shot> shots = trace.shots();
        return ForkJoinTask.adapt(() -> IntStream.range(first, Math.min(shots.size(), first + SHOTS_PER_BATCH))
                        .parallel()
                        .mapToObj(index -> trace.review(shots.get(index), rule))
                        .toList())
                .fork();
    }

    private int check(Summary.Count count) {
        if (maxDisputedPercent == null || (count.shots() > 0 && count.disputedPercent() <= maxDisputedPercent)) {
            return ExitCode.OK;
        }
        say(
                count.shots() == 0
                        ? "The trace has no shots for --max-disputed to check."
                        : String.format(
                                Locale.ROOT,
                                "%,d of %,d shots are disputed (%.2f%%), more than the %s%% allowed.",
                                count.disputed(),
                                count.shots(),
                                count.disputedPercent(),
                                BigDecimal.valueOf(maxDisputedPercent)
                                        .stripTrailingZeros()
                                        .toPlainString()));
        return ExitCode.SOFTWARE;
    }

    private void say(String sentence) {
        err.println(Printable.of(sentence));
    }

    static final class FormatName implements ITypeConverter<Format> {
        @Override
        public Format convert(String name) {
            return Enums.getIfPresent(Format.class, name.toUpperCase(Locale.ROOT))
                    .toJavaUtil()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is not table, jsonl or csv."));
        }
    }

    static final class RuleName implements ITypeConverter<Rule> {
        @Override
        public Rule convert(String name) {
            return Rule.named(name)
                    .orElseThrow(() ->
                            new TypeConversionException("'" + name + "' is not exact, ping-delay, half-ping or none."));
        }
    }

    static final class Percent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            Double percent = Doubles.tryParse(text.replaceFirst("%$", "").strip());
            if (percent == null || !(percent >= 0 && percent <= 100)) {
                throw new TypeConversionException("'" + text + "' is not a percentage from 0 to 100, such as 2.5.");
            }
            return percent;
        }
    }
}
