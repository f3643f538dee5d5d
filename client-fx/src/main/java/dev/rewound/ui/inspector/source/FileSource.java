package dev.rewound.ui.inspector.source;

import dev.rewound.game.Delivery;
import dev.rewound.open.Bookmarks;
import dev.rewound.open.TraceFiles;
import dev.rewound.replay.RecordingReader;
import dev.rewound.text.UserText;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Trace files, read on a worker and then followed for as long as a game may add to them. */
public final class FileSource implements TraceSource {
    private static final String SAMPLE = "/dev/rewound/sample.rewound";
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A file counts as live until it has been quiet for this many polls. */
    private static final int QUIET_POLLS = 12;

    /** A recording of this size takes long enough to read for its first seconds to be shown meanwhile. */
    private static final int LONG_RECORDING_BYTES = 1 << 20;

    private static final int PREVIEW_BYTES = 48 << 10;

    private final String title;
    private final List<Path> paths;
    private final TraceFiles files;
    private final Workers workers;
    private @Nullable Future<?> running;
    private @Nullable Playtest newest;
    private long restarts;
    private int quietPolls = QUIET_POLLS;
    private boolean closed;
    private int reportedPercent;
    private int matchesWithBookmarksRead;
    private volatile @Nullable String bookmarkFault;

    private FileSource(String title, List<Path> paths, InputStream standardInput, Workers workers) {
        this.title = title;
        this.paths = paths;
        this.files = new TraceFiles(paths, standardInput, RecordingReader.FORMAT);
        this.workers = workers;
    }

    public static FileSource of(List<Path> paths, Workers workers) {
        String names = paths.stream()
                .map(path -> path.equals(TraceFiles.STANDARD_INPUT)
                        ? "Standard input"
                        : String.valueOf(Objects.requireNonNullElse(path.getFileName(), path)))
                .map(UserText::isolated)
                .collect(Collectors.joining(", "));
        return new FileSource(names, paths, System.in, workers);
    }

    /** The match that comes with the application, read as if it were piped in. */
    public static FileSource sample(Workers workers) {
        InputStream stream = Objects.requireNonNull(FileSource.class.getResourceAsStream(SAMPLE), SAMPLE);
        return new FileSource("Sample match", List.of(TraceFiles.STANDARD_INPUT), stream, workers);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Opening opening() {
        return Opening.CLEAREST_SHOT;
    }

    @Override
    public void start(Sink sink) {
        if (paths.size() == 1 && paths.get(0).toFile().length() >= LONG_RECORDING_BYTES) {
            workers.worker().execute(() -> preview(sink, paths.get(0)));
        } else {
            readWhole(sink);
        }
    }

    private void readWhole(Sink sink) {
        read(sink, () -> Optional.of(files.read(fraction -> report(sink, fraction))));
    }

    /** The rest is read once the window has laid the beginning out, so that the two do not compete for the cores. */
    private void preview(Sink sink, Path file) {
        try {
            RecordingReader.beginning(file, PREVIEW_BYTES).ifPresent(beginning -> {
                Trace match = beginning.from(file.toString(), List.of(file.toString()));
                readBookmarks(sink, Playtest.of(match));
                workers.home(() -> {
                    if (!closed) {
                        sink.preview(new Delivery(match, 0, true, false, null, -1));
                    }
                });
            });
        } finally {
            // The second hop queues behind the frame that the preview asks for.
            workers.home(() -> workers.home(() -> readWhole(sink)));
        }
    }

    private void report(Sink sink, double fraction) {
        int percent = (int) (fraction * 100);
        if (percent != reportedPercent) {
            reportedPercent = percent;
            workers.home(() -> sink.progress(fraction));
        }
    }

    private void read(Sink sink, Callable<Optional<Playtest>> reading) {
        if (closed) {
            return;
        }
        FutureTask<Void> task = new FutureTask<>(() -> readHere(sink, reading), null);
        running = task;
        workers.worker().execute(task);
    }

    private void readHere(Sink sink, Callable<Optional<Playtest>> reading) {
        try {
            Optional<Playtest> read = reading.call();
            read.ifPresent(playtest -> readBookmarks(sink, playtest));
            workers.home(() -> finish(sink, read.orElse(null)));
        } catch (Exception e) {
            String sentence = e instanceof IOException ? String.valueOf(e.getMessage()) : "Reading failed: " + e + ".";
            workers.home(() -> fail(sink, sentence));
        }
    }

    private void readBookmarks(Sink sink, Playtest playtest) {
        if (playtest.matches().size() > matchesWithBookmarksRead) {
            matchesWithBookmarksRead = playtest.matches().size();
            try {
                Bookmarks stored = Bookmarks.beside(playtest.matches());
                workers.home(() -> sink.bookmarks(stored));
            } catch (IOException e) {
                bookmarkFault = e.getMessage();
            }
        }
    }

    private void finish(Sink sink, @Nullable Playtest read) {
        if (closed) {
            return;
        }
        if (read != null) {
            quietPolls = newest == null ? QUIET_POLLS : 0;
            restarts += newest != null && newest.generation() != read.generation() ? 1 : 0;
            newest = read;
            deliver(sink);
        } else if (quietPolls < QUIET_POLLS && ++quietPolls == QUIET_POLLS) {
            deliver(sink);
        }
        if (files.canGrow()) {
            workers.homeAfterNanos().apply(POLL_NANOS).execute(() -> read(sink, files::poll));
        }
    }

    private void fail(Sink sink, String sentence) {
        if (!closed) {
            quietPolls = QUIET_POLLS;
            deliver(sink);
            sink.fail(sentence);
        }
    }

    private void deliver(Sink sink) {
        if (newest != null) {
            sink.deliver(new Delivery(newest.matches(), restarts, true, quietPolls < QUIET_POLLS, null, -1));
            Optional.ofNullable(bookmarkFault).ifPresent(sink::fail);
        }
    }

    @Override
    public void close() {
        closed = true;
        files.close();
        if (running != null) {
            running.cancel(true);
        }
    }
}
