package dev.rewound.trace.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The greatest few of all that it is offered. On one thread. */
final class Top<T> {
    private final int most;
    private final Comparator<T> order;
    private final PriorityQueue<T> kept;
    private int offered;

    Top(int most, Comparator<T> order) {
        this.most = most;
        this.order = order;
        this.kept = new PriorityQueue<>(order);
    }

    void offer(T item) {
        offered++;
        if (kept.size() < most) {
            kept.add(item);
        } else if (order.compare(item, kept.element()) > 0) {
            kept.remove();
            kept.add(item);
        }
    }

    int offered() {
        return offered;
    }

    /** Greatest first. */
    List<T> list() {
        return kept.stream().sorted(order.reversed()).toList();
    }
}
