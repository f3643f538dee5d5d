package dev.rewound.cli;

import dev.rewound.protocol.Names;
import dev.rewound.protocol.TimerNames;
import dev.rewound.serve.EventLine;
import dev.rewound.session.Session;
import dev.rewound.time.Scheduler;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongSupplier;

/** What {@code bots} prints, for people or as event lines. The bots' thread calls it, and the summary comes after them. */
final class BotReport {
    private static final long QUIET_MICROS = 5_000_000;

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean json;
    private final LongSupplier localMicros;
    private final StateRate states;

    private final Set<String> failures = new HashSet<>();
    private Runnable whenOutputCloses = () -> {};
    private boolean outputClosed;
    private long lastLineMicros;

    // The totals for the summary.
    long bots;
    long shots;
    long disconnects;

    BotReport(PrintWriter out, PrintWriter err, boolean json, LongSupplier localMicros) {
        this.localMicros = localMicros;
        this.states = new StateRate(localMicros);
        this.out = out;
        this.err = err;
        this.json = json;
        lastLineMicros = localMicros.getAsLong();
    }

    void watch(Session session) {
        states.watch(session);
        var watch = new BotWatch(session, localMicros, this);
        session.addListener(watch);
        session.timer(TimerNames.COUNTDOWN).addListener(watch);
    }

    /** An event that only scripts want. */
    void print(EventLine line) {
        if (json) {
            println(line.toString());
        }
    }

    void print(EventLine line, String sentence) {
        println(json ? line.toString() : Names.clean(sentence));
    }

    private void println(String line) {
        out.println(line);
        lastLineMicros = localMicros.getAsLong();
        // picocli's writer wraps System.out, which keeps its failures to itself.
        if (!outputClosed && (out.checkError() || System.out.checkError())) {
            outputClosed = true;
            whenOutputCloses.run();
        }
    }

    /** Runs the action once a line cannot be written, as when {@code head} has read enough. */
    void whenOutputCloses(Runnable action) {
        whenOutputCloses = action;
    }

    /** A closed pipe shows only when it is written to, so a script is sent a line at least this often. */
    void printWhileQuiet(Scheduler scheduler, long nowMicros) {
        if (nowMicros - lastLineMicros >= QUIET_MICROS) {
            print(new EventLine("waiting"));
        }
        if (json) {
            scheduler.postAt(lastLineMicros + QUIET_MICROS, now -> printWhileQuiet(scheduler, now));
        }
    }

    /** A cause is given once, however many bots it affects. */
    void fail(String sentence) {
        if (failures.add(sentence)) {
            err.println(Names.clean(sentence));
            err.flush();
        }
    }

    boolean failed() {
        return outputClosed || !failures.isEmpty();
    }

    void summarise() {

        if (bots == 0 && !json) {
            return;
        }

        double rate = states.take();
        print(
                new EventLine("summary")
                        .with("bots", bots)
                        .with("statesPerSecond", rate)
                        .with("shots", shots)
                        .with("disconnects", disconnects),
                String.format(
                        Locale.ROOT,
                        "Bots: %d. States a second each: %.1f. Shots: %d. Disconnects: %d.",
                        bots,
                        rate,
                        shots,
                        disconnects));
    }
}
