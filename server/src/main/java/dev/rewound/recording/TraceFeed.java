package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.peer.Peer;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TraceChunk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends traces to one member, as fast as their connection takes them and never sooner than the delay allows. It queues
 * nothing: a slow reader only falls behind in the log. It lives on the lobby's thread and schedules itself.
 */
public final class TraceFeed {
    private static final long PERIOD_MICROS = 33_333;
    private static final int CHUNK_BYTES = 16 << 10;

    /** Bounds the time that a reader who is catching up takes from the lobby's thread. */
    private static final int CHUNKS_PER_TURN = 8;

    private final Peer peer;
    private final Scheduler scheduler;
    private final LongSupplier delayMicros;
    private final List<TraceLog> waiting = new ArrayList<>();
    private @Nullable Reading reading;
    private boolean scheduled;

    private static final class Reading {
        final TraceLog log;
        final TraceLog.Cursor cursor;
        boolean first = true;

        Reading(TraceLog log) {
            this.log = log;
            cursor = log.cursor();
        }
    }

    /** The delay is asked for at every turn, so a change of settings applies at once. */
    public TraceFeed(Peer peer, Scheduler scheduler, LongSupplier delayMicros) {
        this.peer = peer;
        this.scheduler = scheduler;
        this.delayMicros = delayMicros;
    }

    /** Sends this log from its start. An earlier match is sent to its end first, so a delay cuts nothing off. */
    public void follow(TraceLog log) {
        log.keepFor(delayMicros.getAsLong());
        if (reading == null || reading.log.equals(log)) {
            reading = new Reading(log);
        } else if (!waiting.contains(log)) {
            waiting.add(log);
            skipMissed(log.originMicros() - delayMicros.getAsLong());
        }
        if (!scheduled) {
            scheduled = true;
            scheduler.post(this::turn);
        }
    }

    /** Must be called when the connection ends. */
    public void stop() {
        reading = null;
        waiting.clear();
    }

    /** Gives up the matches that a reader who kept up would be done with by this time, so a slow one holds few. */
    private void skipMissed(long shownMicros) {
        while (waiting.size() > 1 && waiting.get(1).originMicros() <= shownMicros) {
            waiting.remove(0);
        }
    }

    private void turn(long nowMicros) {
        int sent = 0;
        while (sent < CHUNKS_PER_TURN && reading != null && peer.ready() && sendChunk(reading, nowMicros)) {
            sent++;
        }
        scheduled = reading != null;
        if (scheduled) {
            scheduler.postAt(nowMicros + PERIOD_MICROS, this::turn);
        }
    }

    private boolean sendChunk(Reading from, long nowMicros) {
        ByteString data = from.cursor.read(nowMicros, delayMicros.getAsLong(), CHUNK_BYTES);
        if (data.isEmpty()) {
            return false;
        }
        TraceChunk chunk = TraceChunk.newBuilder()
                .setGeneration(from.log.header().getWorld().getGeneration())
                .setFirst(from.first)
                .setData(data)
                .setLast(from.cursor.ended())
                .build();
        from.first = false;
        if (chunk.getLast()) {
            reading = waiting.isEmpty() ? null : new Reading(waiting.remove(0));
        }
        peer.send(ServerMessage.newBuilder().setTrace(chunk).build());
        return true;
    }
}
