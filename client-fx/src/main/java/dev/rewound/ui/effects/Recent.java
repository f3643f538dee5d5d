package dev.rewound.ui.effects;

import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;

/** The last few things that happened, each for a while. For one thread. */
public final class Recent<T> {
    public record Item<T>(T value, long sinceMicros) {}

    private final Queue<Item<T>> items;
    private final long lifeMicros;

    public Recent(int most, long lifeMicros) {
        this.items = EvictingQueue.create(most);
        this.lifeMicros = lifeMicros;
    }

    public void add(T value, long nowMicros) {
        items.add(new Item<>(value, nowMicros));
    }

    public List<Item<T>> items(long nowMicros) {
        return items.stream()
                .filter(item -> nowMicros - item.sinceMicros() < lifeMicros)
                .toList();
    }

    public List<T> at(long nowMicros) {
        return items(nowMicros).stream().map(Item::value).toList();
    }

    public List<T> all() {
        return items.stream().map(Item::value).toList();
    }
}
