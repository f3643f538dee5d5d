package dev.rewound.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MICROSECONDS;

import com.google.common.base.Ascii;
import com.google.common.net.HostAndPort;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.rewound.admission.LobbyServer;
import dev.rewound.loop.DaemonThreads;
import dev.rewound.loop.UdpSocket;
import dev.rewound.time.Ticks;
import dev.rewound.transport.RewoundServer;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.ShotVerdict.Outcome;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Serves Prometheus metrics. No label holds anything that a user wrote. Any thread may call it. */
final class Metrics implements AutoCloseable {
    private static final long[] TICK_BOUNDS_MICROS = {25, 50, 100, 250, 500, 1000, 2500, 10_000, 33_000};
    private static final long[] REWIND_BOUNDS_MS = {50, 75, 100, 150, 200, 300, 500, 750, 1000};

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Timer ticks = histogram(
            "rewound.tick", "Time to make and send one match's snapshot", ChronoUnit.MICROS, TICK_BOUNDS_MICROS);
    private final Timer rewinds =
            histogram("rewound.rewind", "From a shot's view to its arrival", ChronoUnit.MILLIS, REWIND_BOUNDS_MS);
    private final Counter faults = Counter.builder("rewound.faults")
            .description("Lobbies and logins ended by an exception")
            .register(registry);
    private final Map<Outcome, Counter> verdicts = new EnumMap<>(Outcome.class);
    private final HttpServer http;

    Metrics(InetSocketAddress address) throws IOException {
        for (Outcome outcome : EnumSet.range(Outcome.MISS, Outcome.REJECTED)) {
            // A series that is there from the start has a rate from its first shot.
            verdicts.put(
                    outcome,
                    Counter.builder("rewound.verdicts")
                            .description("Shots judged")
                            .tag("outcome", Ascii.toLowerCase(outcome.name()))
                            .register(registry));
        }
        new JvmMemoryMetrics().bindTo(registry);
        try {
            http = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new IOException(
                    "Metrics cannot be served on port " + address.getPort() + " of " + address.getHostString()
                            + ": the port is in use, or the address is not this machine's.",
                    e);
        }
        http.createContext("/metrics", this::scrape);
        http.setExecutor(Executors.newFixedThreadPool(4, DaemonThreads.named("rewound-metrics")));
        http.start();
    }

    String url() {
        return "http://"
                + HostAndPort.fromParts(
                        http.getAddress().getHostString(), http.getAddress().getPort()) + "/metrics";
    }

    void watch(RewoundServer server) {
        LobbyServer lobbies = server.lobbyServer();
        gauge(
                "rewound.lobbies",
                "Lobbies on this server",
                () -> lobbies.census().lobbies());
        gauge(
                "rewound.players",
                "Players, with seats held for the dropped",
                () -> lobbies.census().players());
        gauge("rewound.spectators", "Spectators", () -> lobbies.census().spectators());
        gauge("rewound.connections", "Open sockets", server::sockets);
        UdpSocket.Traffic traffic = server.udpTraffic();
        countDatagrams("sent", traffic.sent(), traffic.sentBytes());
        countDatagrams("received", traffic.received(), traffic.receivedBytes());
    }

    private void countDatagrams(String direction, LongAdder datagrams, LongAdder bytes) {
        FunctionCounter.builder("rewound.datagrams", datagrams, LongAdder::sum)
                .description("UDP datagrams")
                .tag("direction", direction)
                .register(registry);
        FunctionCounter.builder("rewound.datagram.bytes", bytes, LongAdder::sum)
                .description("UDP payload")
                .tag("direction", direction)
                .register(registry);
    }

    void time(Runnable tick) {
        ticks.record(tick);
    }

    void judged(JudgedShot shot) {
        Outcome outcome = shot.getVerdict().getOutcome();
        Objects.requireNonNull(verdicts.get(outcome)).increment();
        if (outcome != Outcome.REJECTED) {
            double viewTick = shot.getViewFrom() + shot.getViewSpan() * shot.getViewFraction() / 256.0;
            long viewMicros = Math.round(viewTick * 1e6 / Ticks.PER_SECOND);
            rewinds.record(shot.getVerdict().getReceivedMicros() - viewMicros, MICROSECONDS);
        }
    }

    void refused(Refusal.Reason reason) {
        registry.counter("rewound.refusals", "reason", Ascii.toLowerCase(reason.name()))
                .increment();
    }

    void failed() {
        faults.increment();
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    private Timer histogram(String name, String description, ChronoUnit unit, long[] bounds) {
        return Timer.builder(name)
                .description(description)
                .serviceLevelObjectives(LongStream.of(bounds)
                        .mapToObj(bound -> Duration.of(bound, unit))
                        .toArray(Duration[]::new))
                .register(registry);
    }

    private void scrape(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = registry.scrape().getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        http.stop(0);
        registry.close();
    }
}
