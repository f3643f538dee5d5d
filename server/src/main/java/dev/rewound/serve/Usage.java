package dev.rewound.serve;

import dev.rewound.protocol.Names;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** How every command reads its words, and answers wrong ones: with a sentence, and not the whole help. */
public final class Usage {
    /** What Java puts in an argument for bytes that it could not decode. The text itself is lost by then. */
    private static final String UNDECODED = "\ufffd";

    private Usage() {}

    public static CommandLine of(Object root) {
        // No option takes these types, and picocli would load dozens of classes for them at every start.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        var commands = new CommandLine(root);
        commands.getCommandSpec().preprocessor((words, command, argument, info) -> {
            if (words.stream().anyMatch(word -> word.contains(UNDECODED))) {
                throw new ParameterException(
                        commands,
                        "An argument has characters that this locale cannot read; use UTF-8, as with LC_ALL=C.UTF-8.");
            }
            return false;
        });
        commands.setExecutionStrategy(parsed -> {
            parsed.asCommandLineList().forEach(Usage::refuseMisplacedPasswords);
            return new CommandLine.RunLast().execute(parsed);
        });
        return commands.setExpandAtFiles(false).setParameterExceptionHandler((wrong, args) -> {
            CommandLine command = wrong.getCommandLine();
            command.getErr().println(Names.clean(Passwords.masked(String.valueOf(wrong.getMessage()), List.of(args))));
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
            return ExitCode.USAGE;
        });
    }

    /** Taken for a file's name or any other value, a password would show in later messages and logs. */
    private static void refuseMisplacedPasswords(CommandLine command) {
        for (ArgSpec argument : command.getParseResult().matchedArgs()) {
            String name = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
            if (!name.equals("--directory") && !name.startsWith("ADDRESS")) {
                argument.originalStringValues().forEach(value -> withoutPassword(command, name, value));
            }
        }
    }

    /** Refuses a value that holds a password. Values from the environment, or that an option consumes itself, need this call. */
    public static String withoutPassword(CommandLine command, String name, String value) {
        if (Passwords.in(value)) {
            throw new ParameterException(
                    command,
                    Passwords.masked(name + " cannot be '" + value + "', which holds a password.", List.of(value)));
        }
        return value;
    }
}
