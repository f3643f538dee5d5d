package dev.rewound.link;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Delays measured on a real network. Each row holds until the next, and the rows repeat when they run out. */
public final class MeasuredLink implements Link {
    private final String name;
    private final long[] timesMicros;
    private final long[] upMicros;
    private final long[] downMicros;
    private final long periodMicros;

    /** The times rise from zero. */
    MeasuredLink(String name, long[] timesMicros, long[] upMicros, long[] downMicros) {
        this.name = name;
        this.timesMicros = timesMicros;
        this.upMicros = upMicros;
        this.downMicros = downMicros;
        int last = timesMicros.length - 1;
        periodMicros = timesMicros[last] + (last == 0 ? 1 : timesMicros[last] - timesMicros[last - 1]);
    }

    /**
     * Reads a table with the columns {@code ms}, {@code up_ms} and {@code down_ms}.
     *
     * @throws IllegalArgumentException with a sentence that names the file, the line and what is wrong
     */
    public static MeasuredLink parse(String name, String csv) {
        return new LinkTable(name).read(csv);
    }

    @Override
    public long delayMicros(Direction direction, long sentMicros, RandomGenerator random) {
        int found = Arrays.binarySearch(timesMicros, Math.floorMod(sentMicros, periodMicros));
        return (direction == Direction.UP ? upMicros : downMicros)[found >= 0 ? found : -found - 2];
    }

    @Override
    public PacketFaults faults() {
        return PacketFaults.NONE;
    }

    @Override
    public String toString() {
        return name;
    }
}
