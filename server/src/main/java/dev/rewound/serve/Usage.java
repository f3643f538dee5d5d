package dev.rewound.serve;

import picocli.CommandLine;
import picocli.CommandLine.ExitCode;

/** How every command reads its words, and answers wrong ones: with a sentence, and not the whole help. */
public final class Usage {
    private Usage() {}

    public static CommandLine of(Object root) {
        return new CommandLine(root).setExpandAtFiles(false).setParameterExceptionHandler((wrong, args) -> {
            CommandLine command = wrong.getCommandLine();
            command.getErr().println(wrong.getMessage());
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
            return ExitCode.USAGE;
        });
    }
}
