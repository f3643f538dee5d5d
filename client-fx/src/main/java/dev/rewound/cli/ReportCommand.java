package dev.rewound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Enums;
import com.google.common.primitives.Doubles;
import dev.rewound.desktop.WindowsConsole;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.open.Bookmarks;
import dev.rewound.open.TraceExport;
import dev.rewound.open.TraceFiles;
import dev.rewound.replay.RecordingReader;
import dev.rewound.report.Comparison;
import dev.rewound.report.JsonReport;
import dev.rewound.report.PlaytestReview;
import dev.rewound.report.Printer;
import dev.rewound.report.ProgressLine;
import dev.rewound.report.Rows;
import dev.rewound.report.TextReport;
import dev.rewound.report.html.HtmlReport;
import dev.rewound.rewind.Rule;
import dev.rewound.serve.Usage;
import dev.rewound.serve.Version;
import dev.rewound.text.Printable;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.export.JsonlWriter;
import dev.rewound.trace.jsonl.TextKept;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Stack;
import java.util.concurrent.Callable;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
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
            "  rewound report playtest/ --format json",
            "  rewound report today/ --baseline yesterday/ --html fix.html",
            "  rewound report client.jsonl server.jsonl.gz --format csv > shots.csv",
            "  my-game --log-shots | rewound report - --max-disputed 1",
            "  rewound report match.rewound --export match.jsonl",
            "%nExit status: 0 done, 1 failed or too many disputed, 2 wrong usage."
        })
public final class ReportCommand implements Callable<Integer> {
    enum Format {
        TABLE,
        JSON,
        JSONL,
        CSV
    }

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "Recordings, JSON Lines traces or engine logs (also .gz), or folders of them; - reads standard input.")
    private List<Path> files = List.of();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description =
                    "table (the default) prints a summary, and json the same for scripts; jsonl and csv print a row a shot.")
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
            description = "Fail if more of the compared shots than this are disputed, or if none could be compared.")
    private @Nullable Double maxDisputedPercent;

    @Option(
            names = "--export",
            paramLabel = "FILE",
            description =
                    "Also save the trace as JSON Lines, compressed if FILE ends in .gz; - prints it in place of the report.")
    private @Nullable Path export;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also save the report as one page that needs nothing else.")
    private @Nullable Path html;

    @Option(
            names = "--baseline",
            paramLabel = "PATH",
            parameterConsumer = BaselinePaths.class,
            description = "Compare with an earlier playtest: a file or a folder. Repeat it for several.")
    @SuppressWarnings("FieldCanBeFinal") // picocli sets it, and JDK 26 warns when a final field is set.
    private List<Path> baseline = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec spec;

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
        checkUsage();
        WindowsConsole.showUtf8();
        try (ProgressLine progress = new ProgressLine(
                onTerminal ? err : new PrintStream(OutputStream.nullOutputStream(), false, UTF_8), System::nanoTime)) {
            TraceFiles input = new TraceFiles(files, in, RecordingReader.FORMAT);
            TraceFiles earlier = baseline.isEmpty() ? null : new TraceFiles(baseline, in, RecordingReader.FORMAT);
            OutputFiles outputs = new OutputFiles(earlier == null ? List.of(input) : List.of(input, earlier), force);
            outputs.check("--export", export);
            outputs.check("--html", html);
            Diagnosis before = earlier == null ? null : diagnose(earlier, progress);
            Playtest playtest = input.readWhole(
                    export == null ? TextKept.NONE : TextKept.OWN_FIELDS, share -> progress.show("Reading", share));
            progress.wipe();
            if (export != null && !export.equals(TraceFiles.STANDARD_INPUT)) {
                outputs.save(export, TraceExport.content(playtest, Bookmarks.beside(playtest.matches()), export));
            }
            if (html == null) {
                return check(print(playtest, Printer.NONE, before, progress));
            }
            HtmlReport page = new HtmlReport(playtest);
            Summary.Count count = print(playtest, page, before, progress);
            outputs.save(html, page::writeTo);
            return check(count);
        } catch (IOException e) {
            // A reader such as head that has had enough is nothing to report.
            if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
                say(String.valueOf(e.getMessage()));
            }
            return ExitCode.SOFTWARE;
        }
    }

    private void checkUsage() {
        CommandLine command = requireNonNull(spec).commandLine();
        boolean summarised =
                (format == Format.TABLE || format == Format.JSON) && !TraceFiles.STANDARD_INPUT.equals(export);
        if (!baseline.isEmpty() && !summarised && html == null) {
            throw new ParameterException(command, "--baseline is shown by --format table or json, or by --html.");
        }
        if (baseline.contains(TraceFiles.STANDARD_INPUT) && files.contains(TraceFiles.STANDARD_INPUT)) {
            throw new ParameterException(command, "Standard input cannot be both the playtest and its baseline.");
        }
        if (html != null
                && (html.equals(TraceFiles.STANDARD_INPUT)
                        || (export != null
                                && html.toAbsolutePath()
                                        .normalize()
                                        .equals(export.toAbsolutePath().normalize())))) {
            throw new ParameterException(command, "--html needs a file of its own.");
        }
    }

    private Diagnosis diagnose(TraceFiles earlier, ProgressLine progress) throws IOException {
        DoubleConsumer show = share -> progress.show("Baseline", share);
        PlaytestReview review =
                PlaytestReview.of(earlier.readWhole(TextKept.NONE, show), Rule.EXACT, Printer.NONE, show);
        progress.wipe();
        review.warnings().forEach(warning -> say("Baseline: " + warning));
        return review.diagnosis().get();
    }

    private Summary.Count print(Playtest playtest, Printer page, @Nullable Diagnosis before, ProgressLine progress)
            throws IOException {
        try {
            boolean exportOnly = TraceFiles.STANDARD_INPUT.equals(export);
            if (exportOnly) {
                JsonlWriter.write(playtest, Bookmarks.beside(playtest.matches()).marking(playtest.matches()), out);
            }
            Printer printer = (exportOnly ? Printer.NONE : printer(playtest)).and(page);
            // Rows that scroll by on the same terminal are progress enough, and the line would land among them.
            boolean counting = format == Format.TABLE || format == Format.JSON || !Terminal.showsOutput();
            PlaytestReview review = PlaytestReview.of(
                    playtest, rule, printer, counting ? share -> progress.show("Judging", share) : share -> {});
            progress.wipe();
            out.flush();
            review.warnings().forEach(this::say);
            printer.finish(
                    review,
                    before == null
                            ? null
                            : Comparison.of(before, review.diagnosis().get()));
            out.flush();
            return review.count();
        } catch (IOException e) {
            throw new IOException("Cannot write the report: " + e.getMessage() + ".", e);
        }
    }

    private Printer printer(Playtest playtest) throws IOException {
        return switch (format) {
            case TABLE -> new TextReport(playtest, rule, out);
            case JSON -> new JsonReport(playtest, out);
            case JSONL -> Rows.jsonl(playtest, out);
            case CSV -> Rows.csv(playtest, out);
        };
    }

    private int check(Summary.Count count) {
        if (maxDisputedPercent == null || (count.compared() > 0 && count.disputedPercent() <= maxDisputedPercent)) {
            return ExitCode.OK;
        }
        if (count.compared() == 0) {
            say(
                    count.shots() == 0
                            ? "The trace has no shots for --max-disputed to check."
                            : "No shot could be compared, so --max-disputed has nothing to check.");
        } else {
            say(String.format(
                    Locale.ROOT,
                    "%,d of %,d compared shots are disputed (%.2f%%), more than the %s%% allowed.",
                    count.disputed(),
                    count.compared(),
                    count.disputedPercent(),
                    BigDecimal.valueOf(maxDisputedPercent).stripTrailingZeros().toPlainString()));
        }
        return ExitCode.SOFTWARE;
    }

    private void say(String sentence) {
        err.println(Printable.of(sentence));
    }

    /** Once the playtest's own paths have been given, all that follow the option are the baseline's, as from old/*.jsonl. */
    static final class BaselinePaths implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // The stack is picocli's.
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            ReportCommand report = (ReportCommand) command.userObject();
            if (!pathFollows(args)) {
                throw new ParameterException(
                        command.commandLine(), "--baseline needs the path of an earlier playtest.");
            }
            do {
                report.baseline.add(Path.of(Usage.withoutPassword(command.commandLine(), "--baseline", args.pop())));
            } while (!report.files.isEmpty() && pathFollows(args));
        }

        private static boolean pathFollows(List<String> args) {
            return !args.isEmpty() && !args.get(args.size() - 1).matches("-.+");
        }
    }

    static final class FormatName implements ITypeConverter<Format> {
        @Override
        public Format convert(String name) {
            return Enums.getIfPresent(Format.class, name.toUpperCase(Locale.ROOT))
                    .toJavaUtil()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is not table, json, jsonl or csv."));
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
