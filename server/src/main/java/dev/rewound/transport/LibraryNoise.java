package dev.rewound.transport;

import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.netty.util.ResourceLeakDetector;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Stops gRPC from logging a stack trace for every stranger who sends garbage. Real faults are still logged. */
final class LibraryNoise {
    // A logger keeps its settings only while it is held.
    private static final Logger GRPC = Logger.getLogger("io.grpc");
    private static final Logger LISTENERS = Logger.getLogger("io.grpc.internal.SerializeReentrantCallsDirectExecutor");

    private LibraryNoise() {}

    static void silence() {
        if (GRPC.getLevel() == null) {
            GRPC.setLevel(Level.SEVERE);
        }
        LISTENERS.setFilter(record -> !(record.getThrown() instanceof StatusRuntimeException));
        // By default netty takes a stack trace for one buffer in 128, which is 2% of a busy server's time.
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }
}
