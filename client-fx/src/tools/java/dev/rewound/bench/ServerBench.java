package dev.rewound.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Measures a real server process from outside. It needs Linux, for {@code /proc} and {@code ss}. */
@Command(
        name = "ServerBench",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        scope = ScopeType.INHERIT,
        subcommands = {Compare.class, Loss.class, Ceiling.class, Crowd.class, Idle.class, Soak.class})
public final class ServerBench {
    private ServerBench() {}

    public static void main(String[] args) {
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        System.exit(new CommandLine(new ServerBench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }
}
