package dev.rewound.recorder;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.io.MoreFiles;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Records a trace from a game's server or client. Any thread may call it. A thread of its own opens the file and writes
 * to it ten times a second, so only {@link #close} waits for the disk, and nothing is thrown into the game. A record that
 * Rewound would refuse, such as one with a NaN, is left out and logged.
 */
public final class TraceRecorder implements AutoCloseable {
    private static final Duration WRITE_INTERVAL = Duration.ofMillis(100);
    private static final Multiset<Path> STARTS = ConcurrentHashMultiset.create();

    private final String name;
    private final RecorderOptions options;
    private final Queue<QueuedRecord> backlog = new ConcurrentLinkedQueue<>();
    private final AtomicLong backlogBytes = new AtomicLong();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Thread writer;
    private volatile boolean overflowed;

    TraceRecorder(String name, Callable<OutputStream> file, HeaderRecord header, RecorderOptions options) {
        this.name = name;
        this.options = options;
        record(header);
        writer = new Thread(() -> writeUntilStopped(file), "rewound-recorder");
        writer.setDaemon(true);
        writer.start();
    }

    /**
     * Starts a trace. A file that is already there is kept: with {@code .previous} after its name, or with .1, .2 and so
     * on if this process wrote it.
     */
    public static TraceRecorder open(Path file, HeaderRecord header) {
        return open(file, header, RecorderOptions.DEFAULT);
    }

    public static TraceRecorder open(Path file, HeaderRecord header, RecorderOptions options) {
        return new TraceRecorder(file.toString(), () -> create(file), header, options);
    }

    private static OutputStream create(Path file) throws IOException {
        MoreFiles.createParentDirectories(file);
        int earlier = STARTS.add(file.toAbsolutePath().normalize(), 1);
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Path kept = file.resolveSibling(file.getFileName() + (earlier == 0 ? ".previous" : "." + earlier));
            Files.move(file, kept, StandardCopyOption.REPLACE_EXISTING);
        }
        return Files.newOutputStream(file);
    }

    /**
     * Adds a record. An actor that a pose or the server's shot names before its {@link ActorRecord} is declared then,
     * with no hitboxes of its own.
     */
    public void record(TraceRecord<?> record) {
        for (QueuedRecord line : record.lines()) {
            if (!recording()) {
                return;
            }
            if (backlogBytes.addAndGet(line.bytes()) <= options.maxBacklogBytes()) {
                backlog.add(line);
            } else {
                overflowed = true;
                stopped.countDown();
            }
        }
    }

    /** False once the recorder is closed, or has stopped for a reason that it logs. */
    public boolean recording() {
        return stopped.getCount() > 0;
    }

    /** Writes what is left, and waits for that. */
    @Override
    public void close() {
        stopped.countDown();
        Uninterruptibles.joinUninterruptibly(writer);
    }

    /** The same without waiting, for a thread that must not block. The process stays alive until all is written. */
    public void closeInBackground() {
        stopped.countDown();
        Executors.defaultThreadFactory().newThread(this::close).start();
    }

    private void writeUntilStopped(Callable<OutputStream> file) {
        try (OutputStream out = new BufferedOutputStream(file.call(), 1 << 16)) {
            RecordWriter records = new RecordWriter(out, options.maxFileBytes(), this::log);
            for (boolean last = false; !last; out.flush()) {
                last = Uninterruptibles.awaitUninterruptibly(stopped, WRITE_INTERVAL);
                for (QueuedRecord line = backlog.poll(); line != null; line = backlog.poll()) {
                    backlogBytes.addAndGet(-line.bytes());
                    records.write(line);
                }
            }
            if (overflowed) {
                log("stopped recording " + name + ": more than maxBacklogBytes were waiting for the disk");
            }
        } catch (Exception failure) {
            // The message of a file system's exception is often only the path, so its class says what happened.
            String why = failure.getClass() == IOException.class ? failure.getMessage() : failure.toString();
            log("stopped recording " + name + ": " + why);
        } finally {
            stopped.countDown();
            backlog.clear();
        }
    }

    private void log(String text) {
        options.log().accept("Rewound: " + text);
    }
}
