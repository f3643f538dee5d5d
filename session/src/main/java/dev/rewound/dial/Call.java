package dev.rewound.dial;

import dev.rewound.address.Address;
import dev.rewound.loop.RealTime;
import dev.rewound.session.Failure;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** One gRPC call on a socket of its own, which ends with it. Its events come on gRPC's threads, one at a time. */
abstract class Call<Q, R> extends ClientCall.Listener<R> {
    final ClientCall<Q, R> call;
    final RealTime time;

    private final Target target;
    private final Consumer<Failure> closed;
    private final AtomicBoolean ended = new AtomicBoolean();
    private volatile boolean answered;

    /** A channel that has not connected yet, and where it leads. */
    record Target(ManagedChannel channel, Address server, boolean plaintext) {}

    Call(Target target, MethodDescriptor<Q, R> method, RealTime time, Consumer<Failure> closed) {
        this.call = target.channel().newCall(method, CallOptions.DEFAULT);
        this.target = target;
        this.time = time;
        this.closed = closed;
    }

    final void start(long timeoutMicros) {
        call.start(this, new Metadata());
        call.request(Integer.MAX_VALUE);
        time.postAt(time.nowMicros() + timeoutMicros, now -> {
            if (!answered) {
                end(Failures.silence(target.server()));
                hangUp();
            }
        });
    }

    @Override
    public final void onHeaders(Metadata headers) {
        answered = true;
    }

    @Override
    public final void onClose(Status status, Metadata trailers) {
        end(Failures.of(status, target.server(), answered, target.plaintext()));
        // Not inside this call: gRPC is still at work on the channel.
        time.post(now -> hangUp());
    }

    final void end(Failure failure) {
        if (ended.compareAndSet(false, true)) {
            closed.accept(failure);
        }
    }

    final boolean ended() {
        return ended.get();
    }

    final boolean plaintext() {
        return target.plaintext();
    }

    void hangUp() {
        target.channel().shutdownNow();
    }
}
