package dev.rewound.peer;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RateLimit;
import dev.rewound.protocol.Refusals;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.ServerMessage;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One client's stream. It belongs to one loop at a time: the server's home loop, then its lobby's. Only the owner hands it on, so a
 * thread that finds itself to be the owner stays so for the call. Messages that come from another thread, or between
 * owners, wait in order.
 */
public final class ClientStream {
    private static final int MOST_QUEUED_BYTES = 512 * 1024;
    private static final int ENVELOPE_BYTES = 128;

    /** Called on the owning loop. */
    public interface Listener {
        void received(ClientMessage message, long nowMicros);

        void closed(long nowMicros);
    }

    private final Peer peer;
    private final ClientAddress origin;
    private final Consumer<ClientStream> onEnd;
    private final Queue<ClientMessage> queued = new ConcurrentLinkedQueue<>();
    private final AtomicInteger queuedBytes = new AtomicInteger();
    private final RateLimit messages = new RateLimit(Limits.MESSAGES);
    private volatile Scheduler loop;
    private volatile boolean closed;
    private volatile boolean flooded;
    private volatile boolean ended;
    private @Nullable Listener listener;

    public ClientStream(Peer peer, Scheduler loop, Consumer<ClientStream> onEnd) {
        this.peer = peer;
        this.origin = ClientAddress.of(peer.address());
        this.loop = loop;
        this.onEnd = onEnd;
    }

    /** Takes a message on any thread. */
    public void received(ClientMessage message) {
        if (queue(message)) {
            wake();
        }
    }

    /** Takes a message on the loop that owns this stream, and acts on it inside the call. */
    public void received(ClientMessage message, long nowMicros) {
        if (listener != null && queued.isEmpty()) {
            dispatch(listener, message, nowMicros);
        } else if (queue(message)) {
            deliver(nowMicros);
        }
    }

    /** Takes a message on any loop, and acts on it inside the call if that loop is the owner. */
    public void received(ClientMessage message, Scheduler current, long nowMicros) {
        if (current.equals(loop)) {
            received(message, nowMicros);
        } else {
            received(message);
        }
    }

    /** Says, on any thread, that the stream has ended. */
    public void closed() {
        closed = true;
        wake();
    }

    public Peer peer() {
        return peer;
    }

    public ClientAddress origin() {
        return origin;
    }

    public boolean gone() {
        return closed || ended;
    }

    /** Holds messages back until that loop calls {@link #listen}. */
    public void handTo(Scheduler next) {
        listener = null;
        loop = next;
    }

    public void listen(Listener next, long nowMicros) {
        if (!ended) {
            listener = next;
            deliver(nowMicros);
        }
    }

    public void end(Refusal why) {
        end(ServerMessages.goodbye(why));
    }

    /** Closes the stream, after the last message if there is one. The listener hears nothing more. */
    public void end(@Nullable ServerMessage last) {
        if (!ended) {
            ended = true;
            listener = null;
            queued.clear();
            if (last != null) {
                peer.send(last);
            }
            peer.close();
            onEnd.accept(this);
        }
    }

    public void end() {
        end((ServerMessage) null);
    }

    private boolean queue(ClientMessage message) {
        if (ended || flooded) {
            return false;
        }
        if (queuedBytes.addAndGet(weight(message)) > MOST_QUEUED_BYTES) {
            flooded = true;
        } else {
            queued.add(message);
        }
        return true;
    }

    private void wake() {
        Scheduler owner = loop;
        owner.post(now -> {
            if (owner.equals(loop)) {
                deliver(now);
            }
        });
    }

    private void deliver(long nowMicros) {
        Scheduler owner = loop;
        // Read first: whatever was sent before the end is then already in the queue.
        boolean over = closed;
        while (owner.equals(loop) && listener != null) {
            Listener current = listener;
            ClientMessage message = queued.poll();
            if (flooded) {
                cutOff(current, nowMicros);
            } else if (message != null) {
                queuedBytes.addAndGet(-weight(message));
                dispatch(current, message, nowMicros);
            } else if (over) {
                end();
                current.closed(nowMicros);
            } else {
                return;
            }
        }
    }

    private void dispatch(Listener to, ClientMessage message, long nowMicros) {
        if (messages.take(nowMicros)) {
            to.received(message, nowMicros);
        } else {
            cutOff(to, nowMicros);
        }
    }

    private void cutOff(Listener from, long nowMicros) {
        end(Refusals.of(Reason.LIMIT, "Your client sent messages far faster than the server allows."));
        from.closed(nowMicros);
    }

    private static int weight(ClientMessage message) {
        return ENVELOPE_BYTES + message.getSerializedSize();
    }
}
