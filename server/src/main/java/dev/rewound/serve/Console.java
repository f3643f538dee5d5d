package dev.rewound.serve;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.logging.Level.SEVERE;
import static java.util.logging.Level.WARNING;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import dev.rewound.loop.DaemonThreads;
import dev.rewound.protocol.Names;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.jspecify.annotations.Nullable;

/**
 * A server's standard output and its log on standard error. Any thread may call it. Each has a thread and a bounded
 * queue of its own, so a pipe that nobody reads loses lines and never stalls a match.
 */
final class Console implements AutoCloseable {
    private static final int QUEUED_LINES = 10_000;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX").withZone(ZoneOffset.UTC);

    private final PrintWriter out;
    private final PrintWriter err;
    private final ExecutorService outThread = writer("rewound-out");
    private final ExecutorService errThread = writer("rewound-log");

    Console(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    void print(String line) {
        outThread.execute(() -> write(out, line));
    }

    void log(String level, String text) {
        log(level, text, null);
    }

    /** Whatever users wrote stays on its one line, and cannot steer a terminal. Only a fault adds indented lines. */
    void log(String level, String text, @Nullable Throwable fault) {
        Instant now = Instant.now();
        errThread.execute(() -> {
            write(err, TIME.format(now) + " " + level + " " + Names.clean(text));
            if (fault != null) {
                Throwables.getStackTraceAsString(fault).lines().forEach(line -> write(err, "    " + Names.clean(line)));
            }
        });
    }

    /** Gives the libraries' log records the same form. */
    void takeOverLogging() {
        Logger root = LogManager.getLogManager().getLogger("");
        for (Handler handler : root.getHandlers()) {
            root.removeHandler(handler);
        }
        root.addHandler(new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord record) {
                int level = record.getLevel().intValue();
                String name = level >= SEVERE.intValue() ? "ERROR" : level >= WARNING.intValue() ? "WARN" : "INFO";
                log(name, getFormatter().formatMessage(record), record.getThrown());
            }
        });
    }

    @Override
    public void close() {
        MoreExecutors.shutdownAndAwaitTermination(outThread, Duration.ofSeconds(1));
        MoreExecutors.shutdownAndAwaitTermination(errThread, Duration.ofSeconds(1));
    }

    private static void write(PrintWriter to, String line) {
        to.println(line);
        to.flush();
    }

    private static ExecutorService writer(String name) {
        return new ThreadPoolExecutor(
                1,
                1,
                0,
                SECONDS,
                new LinkedBlockingQueue<>(QUEUED_LINES),
                DaemonThreads.named(name),
                new ThreadPoolExecutor.DiscardPolicy());
    }
}
