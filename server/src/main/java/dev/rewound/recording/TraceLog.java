package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.recording.format.Records;
import dev.rewound.recording.format.Standings;
import dev.rewound.time.Ticks;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.MatchSummary;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TraceRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One match's trace, as the bytes that spectators and the recording get. Past its share of memory it drops its oldest
 * seconds, and keeps the actors, scores and timers that they add up to; readers then get those seconds from its file, if it has one. The lobby's thread appends; any thread may
 * read, and holds the lock only to copy bytes.
 */
public final class TraceLog {
    /** Kept whatever the memory, so that a reader who keeps up never misses anything. */
    private static final long ALWAYS_KEPT_MICROS = 10_000_000;

    private static final ByteString GAP =
            Records.bytes(List.of(TraceRecord.newBuilder().setGap(true).build()));

    private static final int READ_BACK_BYTES = 32 << 10;

    private volatile MatchHeader header;
    private final TraceMemory memory;
    private final List<LogPage> pages = new ArrayList<>();
    private final Standings ofDropped = new Standings();
    private final Standings current = new Standings();
    private LogPage open = new LogPage(0, 256);
    private long droppedPages;
    private long droppedBytes;
    private @Nullable StoredPart stored;
    private boolean hasShots;
    private long sealedBytes;
    private long lastSnapshot;
    private long longestDelayMicros;
    private boolean finished;

    private TraceLog(MatchHeader header, TraceMemory memory) {
        this.header = header;
        this.memory = memory;
        pages.add(open);
    }

    static TraceLog begin(MatchHeader header, TraceMemory memory) {
        TraceLog log = new TraceLog(header, memory);
        memory.admit(log);
        return log;
    }

    public MatchHeader header() {
        return header;
    }

    /** Adds to the header what the game needs to judge the match again. Call it in the turn in which the log began. */
    public void describeGame(ByteString description) {
        header = header.toBuilder().setGameDescription(description).build();
    }

    /** A player as they now are, score included: on entering the match, and when anything but the score changes. */
    public void actor(Seat seat) {
        append(TraceRecord.newBuilder().setActor(seat).build());
    }

    public void shot(JudgedShot shot) {
        append(TraceRecord.newBuilder().setShot(shot).build());
    }

    public void kill(Kill kill) {
        append(TraceRecord.newBuilder().setKill(kill).build());
    }

    public void timer(TimerState timer) {
        append(TraceRecord.newBuilder().setTimer(timer).build());
    }

    public synchronized void snapshot(long number, ByteString packed, boolean keyframe) {
        if (finished) {
            return;
        }
        lastSnapshot = number;
        if (keyframe) {
            open.seal();
            sealedBytes += open.heapBytes();
            open = new LogPage(number, open.size() * 5 / 4);
            pages.add(open);
            trim();
        }
        open.appendSnapshot(number, TraceRecord.newBuilder().setSnapshot(packed).build());
    }

    /** Ends the trace, and with it the recording. It can still be read; whatever is appended later is ignored. */
    public void finish(MatchResult result) {
        finish(MatchSummary.newBuilder().setResult(result));
    }

    /** The same for a match with no result. */
    public void finish() {
        finish(MatchSummary.newBuilder());
    }

    private synchronized void finish(MatchSummary.Builder begun) {
        TraceRecord summary = TraceRecord.newBuilder()
                .setSummary(begun.addAllActors(current.actors()).setLastSnapshot(lastSnapshot))
                .build();
        append(summary);
        append(TraceRecord.newBuilder().setSummaryBytes(Records.size(summary)).build());
        finished = true;
    }

    /** Finishes it and gives its share of memory back, once the lobby offers it no longer. Readers may still end. */
    public void release() {
        finish();
        memory.release(this);
    }

    private synchronized void append(TraceRecord record) {
        if (!finished) {
            open.append(record);
            current.apply(record);
            hasShots |= record.hasShot();
        }
    }

    /** The server time of snapshot 0. */
    long originMicros() {
        return Ticks.originMicros(header.getWorld());
    }

    /** Keeps what a reader with this delay has yet to see, whatever the memory. */
    synchronized void keepFor(long delayMicros) {
        longestDelayMicros = Math.max(longestDelayMicros, delayMicros);
    }

    synchronized void trim() {
        long keptFrom = lastSnapshot - Ticks.numberAt(ALWAYS_KEPT_MICROS + longestDelayMicros);
        int count = 0;
        while (sealedBytes > memory.shareBytes()
                && count + 1 < pages.size()
                && pages.get(count + 1).firstSnapshot() <= keptFrom) {
            LogPage page = pages.get(count++);
            page.addTo(ofDropped);
            droppedBytes += page.size();
            sealedBytes -= page.heapBytes();
        }
        pages.subList(0, count).clear();
        droppedPages += count;
    }

    /** Whether the match is worth a file. */
    synchronized boolean hasShots() {
        return hasShots;
    }

    synchronized boolean finishedWithoutShots() {
        return finished && !hasShots;
    }

    synchronized long heapBytes() {
        return sealedBytes + open.heapBytes();
    }

    Cursor cursor() {
        return new Cursor();
    }

    /** One reader's place. It reads whole records. One that was left behind, with no file to help, skips to the oldest keyframe. */
    final class Cursor {
        private boolean begun;
        private long page;
        private int offset;
        /** Among the bytes of all pages, dropped or not. */
        private long position;

        private long bytesRead;
        private @Nullable CompletableFuture<ByteString> fromFile;
        /** Where its reading has been without a gap since, what stood for that gap, and how much it had read by then. */
        private long runFrom;

        private ByteString runGap = ByteString.EMPTY;
        private long runOffset;

        /** The next records, stopping once they exceed {@code enoughBytes}. */
        ByteString read(int enoughBytes) {
            return readUpTo(Long.MAX_VALUE, enoughBytes);
        }

        /** The same, but nothing that happened less than the delay ago. */
        ByteString read(long nowMicros, long delayMicros, int enoughBytes) {
            if (delayMicros <= 0) {
                return read(enoughBytes);
            }
            keepFor(delayMicros);
            return readUpTo(Ticks.numberAt(nowMicros - delayMicros - originMicros()), enoughBytes);
        }

        private ByteString readUpTo(long snapshot, int enoughBytes) {
            synchronized (TraceLog.this) {
                ByteString data = ByteString.EMPTY;
                if (!begun) {
                    begun = true;
                    data = Records.bytes(
                            List.of(TraceRecord.newBuilder().setHeader(header).build()));
                    runOffset = data.size();
                }
                if (position < droppedBytes && snapshot >= pages.get(0).firstSnapshot()) {
                    data = data.concat(readDropped(bytesRead + data.size()));
                }
                if (position >= droppedBytes) {
                    data = data.concat(readPages(snapshot, enoughBytes - data.size()));
                }
                bytesRead += data.size();
                return data;
            }
        }

        /** Empty while the file is being read. */
        private ByteString readDropped(long readSoFar) {
            StoredPart part = stored;
            if (part == null || part.to() <= position) {
                return skipDropped(readSoFar);
            }
            if (position < part.from() && fromFile == null) {
                position = part.from();
                return part.gap();
            }
            if (fromFile == null) {
                long missing = Math.min(droppedBytes, part.to()) - position;
                fromFile = part.read(position, (int) Math.min(READ_BACK_BYTES, missing));
            }
            if (!fromFile.isDone()) {
                return ByteString.EMPTY;
            }
            ByteString records = Records.whole(fromFile.join());
            fromFile = null;
            position += records.size();
            return records.isEmpty() ? skipDropped(readSoFar) : records;
        }

        private ByteString skipDropped(long readSoFar) {
            position = droppedBytes;
            runFrom = position;
            runGap = GAP.concat(Records.bytes(ofDropped.records()));
            runOffset = readSoFar + runGap.size();
            return runGap;
        }

        private ByteString readPages(long snapshot, int enoughBytes) {
            if (page < droppedPages) {
                page = droppedPages;
                offset = 0;
            }
            ByteString data = ByteString.EMPTY;
            while (data.size() < enoughBytes) {
                LogPage next = pages.get((int) (page - droppedPages));
                int end = Math.max(offset, next.sizeAt(snapshot));
                data = data.concat(next.slice(offset, end));
                offset = end;
                if (end < next.size() || atLastPage()) {
                    break;
                }
                page++;
                offset = 0;
            }
            position += data.size();
            return data;
        }

        /** Tells the log that all which this cursor has read is in a file, for other readers to get from there. */
        void storedIn(StoredPart.Source file) {
            synchronized (TraceLog.this) {
                stored = new StoredPart(runFrom, position, runGap, runOffset, file);
            }
        }

        private boolean atLastPage() {
            return page - droppedPages == pages.size() - 1;
        }

        /** Whether the match is over and all of it has been read. */
        boolean ended() {
            synchronized (TraceLog.this) {
                return finished && atLastPage() && offset == open.size();
            }
        }
    }
}
