package dev.rewound.report;

import com.google.common.base.Strings;
import java.io.PrintStream;
import java.util.function.LongSupplier;

/** A line on a terminal that counts up during a long run and is wiped afterwards. On one thread. */
public final class ProgressLine implements AutoCloseable {
    private static final long QUIET_NANOS = 700_000_000;
    private static final long EVERY_NANOS = 100_000_000;
    private static final int WIDTH = 16;

    private final PrintStream terminal;
    private final LongSupplier nanoTime;
    private long nextNanos;
    private boolean shown;

    public ProgressLine(PrintStream terminal, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.nanoTime = nanoTime;
        this.nextNanos = nanoTime.getAsLong() + QUIET_NANOS;
    }

    /** A share of 0 is one that is not known. */
    public void show(String doing, double share) {
        long nowNanos = nanoTime.getAsLong();
        if (nowNanos - nextNanos >= 0) {
            nextNanos = nowNanos + EVERY_NANOS;
            shown = true;
            print(doing + (share == 0 ? "..." : " " + (int) (share * 100) + "%"));
        }
    }

    @Override
    public void close() {
        wipe();
    }

    public void wipe() {
        if (shown) {
            shown = false;
            print("");
        }
    }

    private void print(String text) {
        terminal.print(Strings.padEnd(text, WIDTH, ' ') + "\r");
        terminal.flush();
    }
}
