package dev.rewound.sim;

import dev.rewound.dial.LinkSource;
import dev.rewound.link.Link;
import java.util.Arrays;
import java.util.List;

/**
 * Prints the hit table and the clock table, and fails if a target is missed. The arguments are more links, such as files
 * of measured delays. {@code -Dshots=N} and {@code -Dseeds=N} change the sizes.
 */
public final class Proof {
    private Proof() {}

    public static void main(String[] links) {
        List<Link> measured = Arrays.stream(links).map(LinkSource::open).toList();
        boolean hits = HitTable.print(measured, Long.getLong("shots", 1_000_000), System.out);
        System.out.println();
        boolean clocks = ClockTable.print(measured, Integer.getInteger("seeds", 1000), System.out);
        System.exit(hits && clocks ? 0 : 1);
    }
}
