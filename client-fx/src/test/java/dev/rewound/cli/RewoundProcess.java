package dev.rewound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The {@code rewound} command in a process of its own, with its event lines by name. */
public final class RewoundProcess implements AutoCloseable {
    public static final String THIS_BUILD = System.getProperty("java.class.path");

    private static final long PATIENCE_SECONDS = 180;

    private final Process process;
    private final ListMultimap<String, JsonObject> events = ArrayListMultimap.create();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final Thread outReader;
    private final Thread errReader;

    public RewoundProcess(Path home, List<String> javaOptions, List<String> arguments) throws IOException {
        this(List.of(), THIS_BUILD, home, javaOptions, arguments);
    }

    /** @param launcher a command that runs Java in its place, such as one that enters a network namespace */
    public RewoundProcess(
            List<String> launcher, String classPath, Path home, List<String> javaOptions, List<String> arguments)
            throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--sun-misc-unsafe-memory-access=allow",
                "--enable-native-access=ALL-UNNAMED"));
        command.addAll(javaOptions);
        command.addAll(List.of("-cp", classPath, Rewound.class.getName()));
        command.addAll(arguments);
        var builder = new ProcessBuilder(command);
        builder.environment().put("REWOUND_HOME", home.toString());
        process = builder.start();
        outReader = read(process.inputReader(UTF_8), this::add);
        errReader = read(process.errorReader(UTF_8), errors::add);
    }

    /** Waits for that many events of a name, and returns all of them so far. */
    public synchronized List<JsonObject> await(String event, int count) {
        long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (events.get(event).size() < count) {
                if (!outReader.isAlive() || System.nanoTime() > deadline) {
                    throw new IllegalStateException(events.get(event).size() + " of " + count + " '" + event
                            + "' lines came. Errors: " + errors);
                }
                wait(200);
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return List.copyOf(events.get(event));
    }

    /** The events of a name since they were last taken. */
    public synchronized List<JsonObject> take(String event) {
        return events.removeAll(event);
    }

    /** The lines of standard error. */
    public List<String> errors() {
        return errors;
    }

    public long pid() {
        return process.pid();
    }

    /** User and system time of all its threads. */
    public double cpuMs() {
        return process.info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** Sends SIGTERM, and returns the exit status once all its output is read. */
    public int stop() {
        process.toHandle().destroy();
        Uninterruptibles.joinUninterruptibly(outReader, PATIENCE_SECONDS, SECONDS);
        Uninterruptibles.joinUninterruptibly(errReader, PATIENCE_SECONDS, SECONDS);
        return process.onExit().orTimeout(PATIENCE_SECONDS, SECONDS).join().exitValue();
    }

    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    private synchronized void add(String line) {
        if (line.startsWith("{")) {
            JsonObject event = JsonParser.parseString(line).getAsJsonObject();
            events.put(event.get("event").getAsString(), event);
            notifyAll();
        } else {
            errors.add("Not an event line: " + line);
        }
    }

    private static Thread read(BufferedReader lines, Consumer<String> each) {
        var thread = new Thread(() -> lines.lines().forEach(each));
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
