package dev.rewound.cli;

import dev.rewound.address.Address;
import dev.rewound.open.TraceFiles;
import dev.rewound.protocol.Names;
import dev.rewound.serve.Passwords;
import dev.rewound.serve.ServeCommand;
import dev.rewound.serve.Usage;
import dev.rewound.serve.Version;
import dev.rewound.ui.app.Launcher;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The root command, which opens the window. */
@Command(
        name = "rewound",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        subcommands = {ServeCommand.class, BotsCommand.class, ReportCommand.class, HelpCommand.class},
        customSynopsis = {"rewound [ADDRESS | FILE...]", "       rewound COMMAND [OPTIONS]"},
        description = "Opens the window: the menu, or straight into a lobby or a trace.",
        footer = {
            "%nExamples:",
            "  rewound                                  open the menu",
            "  rewound 'localhost/K7QFXB?Name=Ada'      join a lobby",
            "  rewound match.rewound                    inspect a recording",
            "  ssh host tail -n +1 -f log | rewound -   follow another machine's trace",
            "  rewound serve --port 7777                run a dedicated server",
            "  rewound bots localhost --count 3         join three bots to it",
            "  rewound report shots.jsonl --format csv  explain every shot of a trace",
            "%nREWOUND_HOME overrides the folder for settings and data.",
            "Exit status: 0 done, 1 failed, 2 wrong usage."
        })
public final class Rewound implements Callable<Integer> {
    @Parameters(
            paramLabel = "ADDRESS | FILE",
            hideParamSyntax = true,
            description =
                    "host[:port][/CODE][?Key=Value], a rewound:// invite, or recordings, traces, folders of them and - for standard input.")
    private List<String> targets = List.of();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    public static void main(String[] args) {
        System.exit(run(args));
    }

    /** The menu and a report, whose start people wait for, do not have picocli read the other subcommands first. */
    private static int run(String[] args) {
        if (args.length == 0) {
            return Launcher.openMenu();
        }
        return args[0].equals("report")
                ? Usage.of(new ReportCommand())
                        .setCommandName("rewound report")
                        .execute(Arrays.copyOfRange(args, 1, args.length))
                : commandLine().execute(args);
    }

    static CommandLine commandLine() {
        CommandLine root = Usage.of(new Rewound());
        IParameterPreprocessor usual = root.getCommandSpec().preprocessor();
        root.getCommandSpec().preprocessor((words, command, argument, info) -> {
            String first = words.isEmpty() ? "" : words.peek();
            Optional<String> meant =
                    CommandTypos.meant(first, root.getSubcommands().keySet());
            if (meant.isPresent()) {
                throw new ParameterException(
                        root,
                        "Did you mean " + meant.get() + "? To join a host named " + first + ", write " + first + ":"
                                + Address.DEFAULT_PORT + ".");
            }
            return usual.preprocess(words, command, argument, info);
        });
        return root;
    }

    @Override
    public Integer call() {
        if (targets.isEmpty()) {
            return Launcher.openMenu();
        }
        if (targets.size() == 1 && !namesFile(targets.get(0))) {
            return Launcher.join(address(targets.get(0)));
        }
        List<Path> files = targets.stream().map(this::path).toList();
        for (int i = 0; i < files.size(); i++) {
            if (!files.get(i).equals(TraceFiles.STANDARD_INPUT) && !Files.exists(files.get(i))) {
                spec.commandLine()
                        .getErr()
                        .println(Names.clean(Passwords.masked("There is no file " + targets.get(i) + ".", targets)));
                return ExitCode.SOFTWARE;
            }
        }
        return Launcher.inspect(files);
    }

    static boolean namesFile(String target) {
        return !target.matches("(?is)\\s*rewound://.*")
                && (target.matches("(?is)-|file:/.*|\\.{0,2}[/\\\\].*|[^?]*\\.(rewound|jsonl)")
                        || new File(target).exists());
    }

    private Address address(String target) {
        try {
            return Address.parse(target);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    /** Desktops hand over a file as a path or as a URI. */
    private Path path(String target) {
        try {
            return target.startsWith("file:/") ? Path.of(URI.create(target)) : Path.of(target);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), "'" + target + "' is not a file's name.", e);
        }
    }
}
