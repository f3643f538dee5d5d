package dev.rewound.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.dial.LinkSource;
import dev.rewound.link.LaggyDialer;
import dev.rewound.link.Link;
import dev.rewound.protocol.Limits;
import dev.rewound.serve.Home;
import dev.rewound.serve.Version;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code rewound bots}. */
@Command(
        name = "bots",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false,
        description = "Joins bots to a server. Each has its own connection, and plays as a person's window would.",
        footer = {
            "%nExamples:",
            "  rewound bots localhost --count 3 --link mobile",
            "  rewound bots localhost --lobbies 30 --count 8 --seconds 120 --json"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BotsCommand implements Callable<Integer> {
    private static final int MAX_BOTS = 10_000;

    @Parameters(paramLabel = "ADDRESS", description = "host[:port][/CODE][?Key=Value], or an invite.")
    private String address;

    @Option(names = "--count", paramLabel = "N", description = "Bots in each lobby. Default: 1.")
    private int count = 1;

    @Option(names = "--lobbies", paramLabel = "N", description = "Make this many new lobbies instead of joining one.")
    private @Nullable Integer lobbies;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Leave this long after joining. Default: stay until Ctrl+C.")
    private @Nullable Double seconds;

    @Option(
            names = "--link",
            paramLabel = "PROFILE",
            description = "Play over a slow link: a profile's name, values such as 'rtt=200 jitter=25', or a file.")
    private @Nullable String link;

    @Option(names = "--plaintext", description = "Connect without TLS, to a server that runs with --plaintext.")
    private boolean plaintext;

    @Option(names = "--json", description = "Print events as JSON, one object a line.")
    private boolean json;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        BotRunner.Plan plan;
        Link lag;
        GrpcDialer grpc;
        try {
            plan = plan();
            lag = link == null ? Link.NONE : LinkSource.open(link);
            grpc = plaintext ? GrpcDialer.plaintext() : GrpcDialer.encrypted(Home.folder());
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        var report = new BotReport(
                spec.commandLine().getOut(), spec.commandLine().getErr(), json, grpc.scheduler()::nowMicros);
        var random = new SplittableRandom();
        var left = new CountDownLatch(1);
        var reported = new CountDownLatch(1);
        try (grpc) {
            var dialer = new LaggyDialer(grpc, grpc.scheduler(), lag, random.nextLong());
            var runner = new BotRunner(plan, dialer, grpc.scheduler(), random, report, left::countDown);
            // Ctrl+C gives up the seats and prints the summary, like the end of --seconds.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                grpc.scheduler().post(runner::dismiss);
                if (!Uninterruptibles.awaitUninterruptibly(reported, 8, SECONDS)) {
                    spec.commandLine().getErr().println("The bots did not all leave in time.");
                }
            }));
            report.whenOutputCloses(() -> grpc.scheduler().post(runner::dismiss));
            grpc.scheduler().post(now -> report.printWhileQuiet(grpc.scheduler(), now));
            grpc.scheduler().post(now -> runner.start());
            Uninterruptibles.awaitUninterruptibly(left);
        }
        report.summarise();
        reported.countDown();
        return report.failed() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private BotRunner.Plan plan() {
        Address where = Address.parse(address);
        checkArgument(count >= 1, "--count must be 1 or more.");
        checkArgument(
                seconds == null || (seconds >= 0 && seconds <= 1e9),
                "--seconds must be a number from 0 to 1000000000.");
        if (lobbies != null) {
            checkArgument(lobbies >= 1, "--lobbies must be 1 or more.");
            checkArgument(where.code().isEmpty(), "--lobbies makes new lobbies, so leave the code out of the address.");
            checkArgument(
                    count <= Limits.MAX_LOBBY_SIZE,
                    "A lobby holds at most " + Limits.MAX_LOBBY_SIZE + " players; lower --count.");
        }
        checkArgument(
                (long) count * (lobbies == null ? 1 : lobbies) <= MAX_BOTS,
                "One command runs at most " + MAX_BOTS + " bots.");
        return new BotRunner.Plan(
                where,
                count,
                lobbies == null ? 0 : lobbies,
                seconds == null ? BotRunner.FOREVER : (long) (seconds * 1e6));
    }
}
