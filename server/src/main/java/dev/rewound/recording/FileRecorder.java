package dev.rewound.recording;

import com.google.common.util.concurrent.MoreExecutors;
import dev.rewound.disk.FileTrouble;
import dev.rewound.loop.DaemonThreads;
import dev.rewound.v1.MatchHeader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/**
 * Keeps every match that has a shot as a file. One thread of its own copies what is new in each log twice a second, so no lobby ever
 * waits for the disk and a killed server loses less than a second. It sleeps while there is no match.
 */
public final class FileRecorder implements Recorder {
    private static final Logger LOG = Logger.getLogger(FileRecorder.class.getName());
    private static final long WRITE_EVERY_MS = 500;
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(10);

    private final Path folder;
    private final Retention retention;
    private final BooleanSupplier diskNearlyFull;
    private final Recorder logs;
    private final Queue<RecordingWriter> writers = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean writeScheduled = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, DaemonThreads.named("rewound-recorder"), new ThreadPoolExecutor.DiscardPolicy());

    /** The folder is made when the first shot is fired. */
    public FileRecorder(Path folder, Retention retention) {
        this(folder, retention, Recorder.withoutFiles(System::currentTimeMillis), () -> DiskReserve.reached(folder));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Pruning reports its own failures.
    FileRecorder(Path folder, Retention retention, Recorder logs, BooleanSupplier diskNearlyFull) {
        this.logs = logs;
        this.diskNearlyFull = diskNearlyFull;
        this.folder = folder;
        this.retention = retention;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        if (!retention.equals(Retention.FOREVER)) {
            thread.scheduleWithFixedDelay(this::prune, 0, 1, TimeUnit.MINUTES);
        }
    }

    @Override
    public TraceLog begin(MatchHeader header, Consumer<String> onFailure) {
        TraceLog log = logs.begin(header, onFailure);
        writers.add(new RecordingWriter(log, folder, thread, onFailure));
        writeSoon();
        return log;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each writer reports its own failures.
    private void writeSoon() {
        if (!writers.isEmpty() && writeScheduled.compareAndSet(false, true)) {
            thread.schedule(
                    () -> {
                        write();
                        writeScheduled.set(false);
                        writeSoon();
                    },
                    WRITE_EVERY_MS,
                    TimeUnit.MILLISECONDS);
        }
    }

    private void write() {
        boolean nearlyFull = diskNearlyFull.getAsBoolean();
        writers.removeIf(writer -> !writer.catchUp(nearlyFull));
    }

    private void prune() {
        try {
            retention.apply(
                    folder,
                    writers.stream()
                            .map(RecordingWriter::path)
                            .filter(Objects::nonNull)
                            .collect(Collectors.toSet()),
                    Instant.now());
        } catch (IOException e) {
            LOG.warning("Old recordings in " + folder + " could not be deleted: " + FileTrouble.of(e) + ".");
        }
    }

    @Override
    public synchronized void close() {
        if (!thread.isShutdown()) {
            writers.forEach(RecordingWriter::endMatch);
            thread.execute(this::write);
            thread.shutdown();
            MoreExecutors.shutdownAndAwaitTermination(thread, LONGEST_CLOSE);
        }
    }
}
