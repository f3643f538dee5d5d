package dev.rewound.bench;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.rewound.address.Address;
import dev.rewound.cli.RewoundProcess;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code serve} process, and what the operating system has counted of it. */
final class ServerProcess implements Closeable {
    /** Totals so far. */
    record Usage(double seconds, double cpuMs) {
        Usage since(Usage start) {
            return new Usage(seconds - start.seconds, cpuMs - start.cpuMs);
        }

        double cores() {
            return cpuMs / seconds / 1000;
        }
    }

    /** A verdict's time includes the bots' own pauses, so they get a young heap that seldom fills. */
    private static final List<String> BOTS_JAVA =
            List.of("-XX:+UseSerialGC", "-Xmn512m", "-Xms768m", "-XX:+AlwaysPreTouch");

    final Path home = Files.createTempDirectory("rewound-bench");
    final RewoundProcess process;
    final Address address;
    final boolean plain;
    private final String classPath;
    private final List<String> botLauncher;
    private final @Nullable URI metrics;

    /**
     * On loopback.
     *
     * @param plain without TLS and recording; otherwise with the defaults
     */
    ServerProcess(int heapMib, boolean plain, String... options) throws IOException {
        this(null, RewoundProcess.THIS_BUILD, "127.0.0.1", heapMib, plain, options);
    }

    /** With its defaults, in the network namespace {@code link}-server. Its bots run in {@code link}-client. */
    static ServerProcess behindLink(String link, String classPath, String host) throws IOException {
        return new ServerProcess(link, classPath, host, 128, false);
    }

    private ServerProcess(
            @Nullable String link, String classPath, String host, int heapMib, boolean plain, String... options)
            throws IOException {
        this.plain = plain;
        this.classPath = classPath;
        botLauncher = launcher(link, "client");
        List<String> command =
                new ArrayList<>(List.of("serve", "--bind", host, "--port", "0", "--json", "--drain", "0"));
        command.addAll(plain ? List.of("--plaintext", "--no-record") : List.of());
        // The kernel does not count one UDP socket's bytes.
        int metricsPort = link == null ? freePort() : 0;
        command.addAll(link == null ? List.of("--metrics", "" + metricsPort) : List.of());
        metrics = link == null ? URI.create("http://127.0.0.1:" + metricsPort + "/metrics") : null;
        command.addAll(List.of(options));
        List<String> java = new ArrayList<>(List.of("-Xmx" + heapMib + "m", "-XX:-UseDynamicNumberOfCompilerThreads"));
        java.addAll(Splitter.on(' ').omitEmptyStrings().splitToList(System.getProperty("server.java", "")));
        process = new RewoundProcess(launcher(link, "server"), classPath, home, java, command);
        address =
                Address.parse(process.await("listening", 1).get(0).get("invite").getAsString());
    }

    private static List<String> launcher(@Nullable String link, String end) {
        return link == null ? List.of() : List.of("ip", "netns", "exec", link + "-" + end);
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    RewoundProcess bots(Address where, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of("bots", where.invite(), "--json"));
        command.addAll(plain ? List.of("--plaintext") : List.of());
        command.addAll(List.of(options));
        return new RewoundProcess(botLauncher, classPath, home, BOTS_JAVA, command);
    }

    Usage usage() {
        return new Usage(System.nanoTime() / 1e9, process.cpuMs());
    }

    Usage measure(int seconds) throws InterruptedException {
        Usage start = usage();
        Thread.sleep(seconds * 1000L);
        return usage().since(start);
    }

    /** For a server on loopback. */
    Traffic traffic() throws IOException {
        return Traffic.ofTcp(address.port()).plusUdp(Objects.requireNonNull(metrics));
    }

    double residentMib() throws IOException {
        return Commands.sum("VmRSS:\\s+(\\d+)", Files.readString(Path.of("/proc/" + process.pid() + "/status"))) / 1024;
    }

    /** The part of its CPU time so far that the JIT's threads have used. */
    double compilingMs() throws IOException {
        double nanos = 0;
        try (var threads = Files.newDirectoryStream(Path.of("/proc/" + process.pid() + "/task"))) {
            for (Path thread : threads) {
                try {
                    if (Files.readString(thread.resolve("comm")).contains("CompilerThre")) {
                        nanos += Commands.sum("^(\\d+)", Files.readString(thread.resolve("schedstat")));
                    }
                } catch (IOException ended) {
                    // It was no compiler's thread, since those are kept.
                }
            }
        }
        return nanos / 1e6;
    }

    /** It forces a full collection, so it is not for use while timing. */
    double liveHeapMib() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return Commands.sum(
                        "Total +\\d+ +(\\d+)",
                        Commands.output(jcmd, Long.toString(process.pid()), "GC.class_histogram"))
                / (1 << 20);
    }

    @Override
    public void close() throws IOException {
        process.close();
        MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
