package dev.rewound.ui.inspector.source;

import com.google.common.util.concurrent.MoreExecutors;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.trace.Trace;
import dev.rewound.v1.TraceChunk;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's trace of a session's match, and of each match after it. It listens on JavaFX's thread and decodes on a worker. */
public final class MatchFeed implements SessionListener {
    private final Session session;
    private final Workers workers;
    private final Executor decoder;
    private final Consumer<TraceSource.Delivery> receiver;
    private @Nullable MatchTrace match;
    private TraceSource.@Nullable Delivery last;
    private boolean closed;

    public MatchFeed(Session session, Workers workers, Consumer<TraceSource.Delivery> receiver) {
        this.session = session;
        this.workers = workers;
        this.receiver = receiver;
        decoder = MoreExecutors.newSequentialExecutor(workers.worker());
    }

    /** Listens, and asks for the trace, which only a spectator gets unasked. */
    void start() {
        session.addListener(this);
        session.followTrace();
    }

    /** Tells one match from another. Generations alone do not, since they start again in another lobby. */
    static long matchId(Session session, long generation) {
        return generation << Integer.SIZE ^ session.resumeToken().hashCode();
    }

    public void close() {
        closed = true;
        session.removeListener(this);
    }

    @Override
    public void trace(TraceChunk chunk) {
        if (chunk.getFirst()) {
            match = new MatchTrace();
        }
        MatchTrace growing = match;
        if (growing != null) {
            long identity = matchId(session, chunk.getGeneration());
            decoder.execute(() -> decode(growing, chunk, identity));
        }
    }

    private void decode(MatchTrace growing, TraceChunk chunk, long identity) {
        growing.accept(chunk);
        if (growing.begun()) {
            TraceSource.Delivery delivery = new TraceSource.Delivery(
                    growing.trace(), identity, true, !chunk.getLast(), chunk.getLast() ? growing : null, -1);
            workers.home(() -> deliver(delivery));
        }
    }

    /** After a reconnection the same match comes again from its start, and is held back until it has caught up. */
    private void deliver(TraceSource.Delivery delivery) {
        boolean behind = last != null
                && last.match() == delivery.match()
                && delivery.growing()
                && shorter(delivery.trace(), last.trace());
        if (!closed && !behind) {
            last = delivery;
            receiver.accept(delivery);
        }
    }

    private static boolean shorter(Trace trace, Trace than) {
        return trace.span().toMs() < than.span().toMs()
                || trace.shots().size() < than.shots().size();
    }
}
