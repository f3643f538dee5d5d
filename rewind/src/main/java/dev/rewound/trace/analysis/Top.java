package dev.rewound.trace.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The few of highest rank among all that it is offered. On one thread. */
final class Top<T> {
    private record Ranked<T>(double rank, T item) {}

    private final int most;
    private final Comparator<Ranked<T>> order = Comparator.comparingDouble(Ranked::rank);
    private final PriorityQueue<Ranked<T>> kept = new PriorityQueue<>(order);
    private double bar = Double.NEGATIVE_INFINITY;
    private int offered;

    Top(int most) {
        this.most = most;
    }

    void offer(double rank, T item) {
        offered++;
        if (rank > bar) {
            kept.add(new Ranked<>(rank, item));
            if (kept.size() > most) {
                bar = kept.remove().rank();
            }
        }
    }

    int offered() {
        return offered;
    }

    /** Highest first. */
    List<T> list() {
        return kept.stream().sorted(order.reversed()).map(Ranked::item).toList();
    }
}
