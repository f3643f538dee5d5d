package dev.rewound.loop;

import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.netty.util.ResourceLeakDetector;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Turns off what gRPC and netty do for a developer's sake, and that costs a player time or fills an operator's log. */
public final class LibraryDefaults {
    // A logger keeps its settings only while it is held.
    private static final Logger GRPC = Logger.getLogger("io.grpc");
    private static final Logger LISTENERS = Logger.getLogger("io.grpc.internal.SerializeReentrantCallsDirectExecutor");

    private LibraryDefaults() {}

    /** To be called before netty is first used. */
    public static void apply() {
        // gRPC would log a stack trace for every stranger who sends garbage. Real faults are still logged.
        if (GRPC.getLevel() == null) {
            GRPC.setLevel(Level.SEVERE);
        }
        LISTENERS.setFilter(record -> !(record.getThrown() instanceof StatusRuntimeException));
        // Netty would start the flight recorder to register events that nobody records,
        System.setProperty("io.grpc.netty.shaded.io.netty.jfr.enabled", "false");
        // and take a stack trace for one buffer in 128, which is 2% of a busy server's time.
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }
}
