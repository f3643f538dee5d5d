package dev.rewound.bench;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.transport.FrozenClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "soak",
        description = "Runs bots that join, drop and travel beside clients that never read, with TLS and recording.")
final class Soak implements Callable<Integer> {
    @Option(names = "--minutes")
    double minutes = 20;

    @Option(names = "--every", description = "Seconds between rows.")
    int everySeconds = 60;

    @Option(names = "--bots")
    int bots = 200;

    @Option(names = "--frozen")
    int frozen = 20;

    @Option(names = "--heap", description = "MiB of heap for the server.")
    int heapMib = 256;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var server = new ServerProcess(heapMib, false);
                GrpcDialer dialer = GrpcDialer.encrypted(server.home)) {
            var churn = new Churn(dialer);
            List<Address> lobbies = churn.fill(server.address, bots);
            List<FrozenClient> deaf = new ArrayList<>();
            Table.head(
                    "Minute",
                    "Bots in",
                    "States / bot-s",
                    "Joins",
                    "Drops",
                    "Travels",
                    "Frozen clients so far",
                    "Failures",
                    "Server cores",
                    "Live heap MiB",
                    "Resident MiB");
            int frozenSoFar = 0;
            ServerProcess.Usage last = server.usage();
            for (int second = 1; second <= minutes * 60; second++) {
                deaf.removeIf(client -> !client.poke());
                while (deaf.size() < frozen) {
                    deaf.add(new FrozenClient(lobbies.get(frozenSoFar % lobbies.size()), frozenSoFar++ % 2 == 0));
                }
                dialer.scheduler().post(now -> churn.stir());
                Thread.sleep(1000);
                if (second % everySeconds == 0) {
                    var asked = new CompletableFuture<Churn.Tally>();
                    dialer.scheduler().post(now -> asked.complete(churn.takeTally()));
                    Churn.Tally tally = asked.join();
                    Table.row(
                            second / 60.0,
                            tally.present,
                            tally.statesPerSecond,
                            tally.joins,
                            tally.drops,
                            tally.travels,
                            frozenSoFar,
                            tally.failures,
                            server.usage().since(last).cores(),
                            server.liveHeapMib(),
                            server.residentMib());
                    last = server.usage();
                }
            }
            deaf.forEach(FrozenClient::close);
            List<String> trouble = new ArrayList<>(churn.failures);
            server.process.errors().stream()
                    .filter(line -> !line.contains(" INFO "))
                    .forEach(trouble::add);
            System.out.println("\nErrors: " + trouble.size());
            trouble.stream().distinct().limit(20).forEach(System.out::println);
            return trouble.isEmpty() ? 0 : 1;
        }
    }
}
