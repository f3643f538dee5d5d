package dev.rewound.ui.match;

import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;

/** The last few things that happened, each for a while. For one thread. */
final class Recent<T> {
    record Item<T>(T value, long sinceMicros) {}

    private final Queue<Item<T>> items;
    private final long lifeMicros;

    Recent(int most, long lifeMicros) {
        this.items = EvictingQueue.create(most);
        this.lifeMicros = lifeMicros;
    }

    void add(T value, long nowMicros) {
        items.add(new Item<>(value, nowMicros));
    }

    List<Item<T>> items(long nowMicros) {
        return items.stream()
                .filter(item -> nowMicros - item.sinceMicros() < lifeMicros)
                .toList();
    }

    List<T> at(long nowMicros) {
        return items(nowMicros).stream().map(Item::value).toList();
    }

    List<T> all() {
        return items.stream().map(Item::value).toList();
    }
}
