package dev.rewound.serve;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.transport.PortInUseException;
import dev.rewound.transport.RewoundServer;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code rewound serve}, and the whole of the server's jar. */
@Command(
        name = "serve",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        defaultValueProvider = Environment.class,
        sortOptions = false,
        description = "Runs a dedicated server until it is told to stop.",
        footer = {
            "%nExamples:",
            "  serve --bind 127.0.0.1 --port 0              for this machine, any port",
            "  serve --advertise example.com --keep-days 7  on the internet",
            "  serve --announce --open-router               at home",
            "%nEach option can come from the environment: --no-record is REWOUND_NO_RECORD=true."
        })
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    private ServeOptions options = new ServeOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** Takes the same words as the full command, with or without {@code serve} before them. */
    public static void main(String[] args) {
        int skipped = args.length > 0 && args[0].equals("serve") ? 1 : 0;
        String[] words = Arrays.copyOfRange(args, skipped, args.length);
        if (words.length > 0 && words[0].equals("help")) {
            words = new String[] {"--help"};
        }
        System.exit(Usage.of(new ServeCommand()).execute(words));
    }

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        try (var console = new Console(command.getOut(), command.getErr())) {
            serve(console);
            return ExitCode.OK;
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, e.getMessage(), e);
        } catch (IOException e) {
            String offer = e instanceof PortInUseException busy ? " Use --port " + busy.freePort() + "." : "";
            command.getErr().println(e.getMessage() + offer);
            return ExitCode.SOFTWARE;
        }
    }

    private void serve(Console console) throws IOException {
        options.check();
        var metricsAddress = options.metrics();
        try (Metrics metrics = metricsAddress == null ? null : new Metrics(metricsAddress)) {
            var operatorLog = new OperatorLog(console, options.json, metrics);
            RewoundServer server = RewoundServer.start(
                    options.toServerOptions(LobbyServerOptions.dedicated().withListener(operatorLog)));
            console.takeOverLogging();
            if (metrics != null) {
                metrics.watch(server);
            }
            var presence = new NetworkPresence(options, server, LocalNetwork.load(), console);
            var stop = new Thread(() -> stop(server, presence, console), "rewound-stop");
            Runtime.getRuntime().addShutdownHook(stop);
            try {
                operatorLog.listening(server, presence.awaitAddress());
            } catch (IOException notForwarded) {
                Runtime.getRuntime().removeShutdownHook(stop);
                presence.closeAround(server::close);
                throw notForwarded;
            }
            Uninterruptibles.awaitUninterruptibly(new CountDownLatch(1));
        }
    }

    private void stop(RewoundServer server, NetworkPresence presence, Console console) {
        console.log("INFO", "Stopping: " + server.lobbyServer().census().players() + " players are on.");
        presence.closeAround(() -> server.stop(options.drain()));
        console.log("INFO", "Stopped.");
        console.close();
        // A signal is how a server is meant to end, so the status is 0 and not the signal's.
        Runtime.getRuntime().halt(ExitCode.OK);
    }
}
