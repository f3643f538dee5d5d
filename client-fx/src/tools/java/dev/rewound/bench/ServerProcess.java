package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.rewound.address.Address;
import dev.rewound.cli.Rewound;
import dev.rewound.cli.RewoundProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A {@code serve} process on loopback, and what the operating system has counted of it. */
final class ServerProcess implements AutoCloseable {
    /** Totals so far. The bytes are TCP payload, with HTTP/2 framing and TLS, over the sockets now open. */
    record Usage(double seconds, double cpuMs, double sentBytes, double receivedBytes) {
        Usage since(Usage start) {
            return new Usage(
                    seconds - start.seconds,
                    cpuMs - start.cpuMs,
                    sentBytes - start.sentBytes,
                    receivedBytes - start.receivedBytes);
        }

        double cores() {
            return cpuMs / seconds / 1000;
        }
    }

    final Path home = Files.createTempDirectory("rewound-bench");
    final RewoundProcess process;
    final Address address;
    final boolean plain;
    private final Class<?> main;

    /** @param plain without TLS and recording; otherwise with the defaults */
    ServerProcess(int heapMib, boolean plain, String... options) throws IOException {
        this(Rewound.class, heapMib, plain, options);
    }

    /** @param main stands in for the command, as the server and as its bots */
    ServerProcess(Class<?> main, int heapMib, boolean plain, String... options) throws IOException {
        this.main = main;
        this.plain = plain;
        List<String> command =
                new ArrayList<>(List.of("serve", "--bind", "127.0.0.1", "--port", "0", "--json", "--drain", "0"));
        command.addAll(plain ? List.of("--plaintext", "--no-record") : List.of());
        command.addAll(List.of(options));
        List<String> java = new ArrayList<>(List.of("-Xmx" + heapMib + "m"));
        java.addAll(Splitter.on(' ').omitEmptyStrings().splitToList(System.getProperty("server.java", "")));
        process = new RewoundProcess(main, home, java, command);
        address =
                Address.parse(process.await("listening", 1).get(0).get("invite").getAsString());
    }

    RewoundProcess bots(Address where, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of("bots", where.invite(), "--json"));
        command.addAll(plain ? List.of("--plaintext") : List.of());
        command.addAll(List.of(options));
        return new RewoundProcess(main, home, List.of("-XX:+UseSerialGC", "-Xmn16m", "-Xms256m"), command);
    }

    Usage usage() throws IOException {
        String sockets = output("ss", "-tinH", "state", "established", "sport", "=", ":" + address.port());
        return new Usage(
                System.nanoTime() / 1e9,
                process.cpuMs(),
                sum("bytes_sent:(\\d+)", sockets),
                sum("bytes_received:(\\d+)", sockets));
    }

    Usage measure(int seconds) throws IOException, InterruptedException {
        Usage start = usage();
        Thread.sleep(seconds * 1000L);
        return usage().since(start);
    }

    double residentMib() throws IOException {
        return sum("VmRSS:\\s+(\\d+)", Files.readString(Path.of("/proc/" + process.pid() + "/status"))) / 1024;
    }

    /** It forces a full collection, so it is not for use while timing. */
    double liveHeapMib() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return sum("Total +\\d+ +(\\d+)", output(jcmd, Long.toString(process.pid()), "GC.class_histogram")) / (1 << 20);
    }

    private static double sum(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .sum();
    }

    private static String output(String... command) throws IOException {
        Process tool = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String text = new String(tool.getInputStream().readAllBytes(), UTF_8);
        if (tool.onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " failed.");
        }
        return text;
    }

    @Override
    public void close() throws IOException {
        process.close();
        MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
