package dev.rewound.lan;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A local network with one router, in memory. It is the service that takes the real one's place in this module's tests. */
public final class FakeRouter implements LocalNetwork, Gateway {
    /** From "TCP 7777" to its lease. */
    public final Map<String, Integer> mappings = new ConcurrentHashMap<>();

    public final List<Announcement> announced = new CopyOnWriteArrayList<>();
    final Map<String, Answer> refusals = new ConcurrentHashMap<>();
    public volatile String outer = "203.0.113.7";
    volatile boolean answers = true;
    volatile boolean permanentOnly;
    volatile boolean garbled;

    @Override
    public Runnable announce(Announcement server) {
        announced.add(server);
        return () -> announced.remove(server);
    }

    @Override
    public Runnable search(Consumer<Set<Announcement>> found) {
        return () -> {};
    }

    @Override
    public Optional<Gateway> findGateway(InetAddress bound) {
        if (garbled) {
            throw new IllegalArgumentException("a device's description cannot be read");
        }
        return answers ? Optional.of(this) : Optional.empty();
    }

    @Override
    public Optional<InetAddress> outerAddress() throws IOException {
        if (!answers) {
            throw new IOException("off");
        }
        return Optional.of(outer).filter(text -> !text.isEmpty()).map(InetAddresses::forString);
    }

    @Override
    public Answer map(Transport transport, int outerPort, int innerPort, int leaseSeconds) {
        String key = transport + " " + outerPort;
        Answer answer =
                refusals.getOrDefault(key, permanentOnly && leaseSeconds > 0 ? Answer.PERMANENT_ONLY : Answer.MAPPED);
        if (answer == Answer.MAPPED) {
            mappings.put(key, leaseSeconds);
        }
        return answer;
    }

    @Override
    public void unmap(Transport transport, int outerPort) {
        mappings.remove(transport + " " + outerPort);
    }
}
