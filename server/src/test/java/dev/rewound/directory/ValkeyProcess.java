package dev.rewound.directory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.RestoreParams;

/** A real directory server of the test's own, on loopback, with a password and nothing on disk. */
final class ValkeyProcess implements AutoCloseable {
    static final String PASSWORD = "s3cret/@:+word";

    private final Path program = installed();
    private final int port;
    private Process process;

    ValkeyProcess() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        start();
    }

    private static Path installed() {
        Optional<Path> program = Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of("valkey-server", "redis-server").map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
        String missing = "Neither valkey-server nor redis-server is installed";
        if (Boolean.parseBoolean(System.getenv("REWOUND_TEST_REQUIRE_DIRECTORY"))) {
            assertThat(program).withFailMessage(missing).isPresent();
        } else if (program.isEmpty()) {
            System.err.println(missing + ", so the tests of the shared directory are skipped.");
        }
        assumeTrue(program.isPresent(), missing);
        return program.orElseThrow();
    }

    void start() throws IOException {
        process = new ProcessBuilder(
                        program.toString(),
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        Integer.toString(port),
                        "--requirepass",
                        PASSWORD,
                        "--save",
                        "")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(10))
                .ignoreExceptions()
                .untilAsserted(() -> connect().close());
    }

    String url() {
        return "redis://:s3cret%2F%40%3A+word@127.0.0.1:" + port;
    }

    Jedis connect() {
        return ValkeyAddress.parse(url(), 60_000).connect();
    }

    /** Makes time pass in the directory, whose only clock is the expiry of its keys. */
    void age(long ms) {
        try (Jedis valkey = connect()) {
            valkey.keys("*").stream()
                    .filter(key -> valkey.pttl(key) >= 0)
                    .forEach(key -> valkey.pexpire(key, valkey.pttl(key) - ms));
        }
    }

    void flush() {
        try (Jedis valkey = connect()) {
            valkey.flushAll();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** Notes a lobby as it is now. Running the result puts it back, as a restart from a dump of this moment would. */
    Runnable dump(String code) {
        byte[] key = ("rewound:lobby:" + code).getBytes(UTF_8);
        try (Jedis valkey = connect()) {
            byte[] dumped = valkey.dump(key);
            long remainingMs = valkey.pttl(key);
            return () -> {
                try (Jedis again = connect()) {
                    again.restore(
                            key,
                            remainingMs,
                            dumped,
                            RestoreParams.restoreParams().replace());
                }
            };
        }
    }
}
