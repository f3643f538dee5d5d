package dev.rewound.ui.app;

import com.google.common.reflect.Reflection;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Hears Ctrl+C and a request to terminate before the JVM begins to shut down. A shutdown hook is too late to close the
 * window: JavaFX's own hook runs beside it, stops the renderer, and the frame being drawn fails with a stack trace.
 */
final class StopSignals {
    /** Each signal's name, and the exit status by which shells know it. */
    private static final Map<String, Integer> STATUSES = Map.of("INT", 130, "TERM", 143);

    private StopSignals() {}

    /** The JDK keeps {@code sun.misc.Signal} for this use. It is called by reflection because naming it is a compiler warning. */
    static void handle(IntConsumer exitWithStatus) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            for (Map.Entry<String, Integer> stop : STATUSES.entrySet()) {
                Object exit = Reflection.newProxy(handler, (proxy, method, arguments) -> {
                    exitWithStatus.accept(stop.getValue());
                    return null;
                });
                signal.getMethod("handle", signal, handler)
                        .invoke(null, signal.getConstructor(String.class).newInstance(stop.getKey()), exit);
            }
        } catch (ReflectiveOperationException e) {
            // This JVM keeps its signals to itself, so only the shutdown hooks run.
        }
    }
}
