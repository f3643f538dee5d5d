package dev.rewound.directory;

import com.google.common.util.concurrent.MoreExecutors;
import dev.rewound.loop.DaemonThreads;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.ServerCard;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.logging.Logger;
import redis.clients.jedis.Jedis;

/**
 * A directory that servers share through Valkey or Redis. Each server is the authority on its own lobbies and claims
 * them all again at every heartbeat, so refilling an emptied directory is nothing special. One thread of its own does
 * all the talking.
 */
public final class ValkeyDirectory implements Directory {
    private static final Logger LOG = Logger.getLogger(ValkeyDirectory.class.getName());

    private final DirectoryIntervals intervals;
    private final ValkeyLink link;
    private final LobbyLeases leases;
    private final ServerHeartbeats heartbeats;
    private final Map<String, HeldLobby> held = new ConcurrentHashMap<>();
    private final Set<String> changed = ConcurrentHashMap.newKeySet();
    private final Set<String> ended = ConcurrentHashMap.newKeySet();
    private final AtomicLong revisions = new AtomicLong();
    /** Ended lobbies, with the heartbeats for which a restart from an old dump could still bring each back. */
    private final Map<String, Long> withdrawn = new HashMap<>();

    private final ScheduledExecutorService thread;
    private volatile BiConsumer<String, String> takenOver = (code, invite) -> {};
    private volatile String invite = "";
    private volatile boolean draining;

    private ValkeyDirectory(ValkeyAddress address, DirectoryIntervals intervals, ScheduledExecutorService thread) {
        this.thread = thread;
        String serverId = UUID.randomUUID().toString();
        this.intervals = intervals;
        link = new ValkeyLink(address);
        leases = new LobbyLeases(serverId, intervals);
        heartbeats = new ServerHeartbeats(serverId, intervals);
    }

    /**
     * Connects to {@code redis://[[USER]:PASSWORD@]HOST[:PORT][/DB]}.
     *
     * @throws IllegalArgumentException if that is not the form of the address
     * @throws IOException if the directory cannot be reached or refuses
     */
    public static ValkeyDirectory connect(String url) throws IOException {
        return connect(
                url,
                DirectoryIntervals.NORMAL,
                Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("rewound-directory")));
    }

    static ValkeyDirectory connect(String url, DirectoryIntervals intervals, ScheduledExecutorService thread)
            throws IOException {
        ValkeyDirectory directory =
                new ValkeyDirectory(ValkeyAddress.parse(url, intervals.timeoutMs()), intervals, thread);
        directory.link.require(valkey -> directory.leases.renew(valkey, List.of(), Set.of()));
        return directory;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The link reports a heartbeat's failures.
    public void open(String invite) {
        this.invite = invite;
        thread.execute(() -> leases.setInvite(invite));
        thread.scheduleWithFixedDelay(this::beat, 0, intervals.beatMs(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void onTakenOver(BiConsumer<String, String> listener) {
        takenOver = listener;
    }

    @Override
    public boolean shared() {
        return true;
    }

    @Override
    public void reserve(String code, Consumer<Boolean> answer) {
        // Codes are random, so a clash is too unlikely to be worth refusing every new lobby during an outage.
        ask(
                valkey -> leases.reserve(valkey, code),
                true,
                free -> answer.accept(free && held.putIfAbsent(code, new HeldLobby(code, 0, null)) == null));
    }

    @Override
    public void publish(LobbyRecord record, LobbySummary summary) {
        HeldLobby lobby = held.computeIfPresent(
                summary.getCode(),
                (code, before) -> new HeldLobby(code, before.term(), revisions.incrementAndGet(), record, summary));
        if (lobby != null && changed.add(lobby.code())) {
            sendSoon();
        }
    }

    @Override
    public void withdraw(String code) {
        if (held.remove(code) != null) {
            ended.add(code);
            sendSoon();
        }
    }

    private void sendSoon() {
        ask(valkey -> send(valkey, false), false, sent -> {});
    }

    @Override
    public void locate(String code, Consumer<Location> answer) {
        Location here = new Location.Here();
        ask(
                valkey -> held.containsKey(code)
                        ? here
                        : leases.locate(valkey, code, !draining, lobby -> held.put(code, lobby)),
                held.containsKey(code) ? here : new Location.Unknown(),
                answer);
    }

    /** Answers come in the order asked, so that nobody hears of a lobby being here before its adoption. */
    private <T> void ask(ValkeyLink.Work<T> question, T whenDown, Consumer<T> answer) {
        if (link.up()) {
            try {
                thread.execute(() -> answer.accept(link.ifUp(question).orElse(whenDown)));
                return;
            } catch (RejectedExecutionException e) {
                // Closed, which to a caller is the same as down.
            }
        }
        answer.accept(whenDown);
    }

    private void beat() {
        link.evenIfDown(valkey -> {
            send(valkey, true);
            ServerCard.Builder card =
                    ServerCard.newBuilder().setInvite(invite).setLoad(load()).setDraining(draining);
            heartbeats.exchange(valkey, card.build(), listed());
            return true;
        });
    }

    private boolean send(Jedis valkey, boolean everyLease) {
        Set<String> gone = new HashSet<>(ended);
        gone.forEach(code -> withdrawn.put(code, intervals.keptMs() / intervals.beatMs()));
        if (everyLease) {
            withdrawn.replaceAll((code, beats) -> beats - 1);
            withdrawn.entrySet().removeIf(lobby -> lobby.getValue() < 0 || held.containsKey(lobby.getKey()));
            gone.addAll(withdrawn.keySet());
        }
        if (!gone.isEmpty()) {
            leases.withdraw(valkey, gone);
            ended.removeAll(gone);
        }
        Set<String> records = new HashSet<>(changed);
        changed.removeAll(records);
        try {
            if (everyLease || !records.isEmpty()) {
                List<String> missing = renew(valkey, everyLease ? held.keySet() : records, records);
                if (!missing.isEmpty()) {
                    renew(valkey, missing, Set.copyOf(missing));
                }
            }
            return true;
        } catch (RuntimeException e) {
            changed.addAll(records);
            throw e;
        }
    }

    private List<String> renew(Jedis valkey, Collection<String> codes, Set<String> withRecord) {
        LobbyLeases.Renewal renewal = leases.renew(
                valkey, codes.stream().map(held::get).filter(Objects::nonNull).toList(), withRecord);
        renewal.lost().forEach((code, newInvite) -> {
            if (held.remove(code) != null) {
                LOG.warning("A lobby was taken over by " + newInvite + " while this server was out of touch.");
                takenOver.accept(code, newInvite);
            }
        });
        return renewal.unrecorded();
    }

    private List<LobbySummary> listed() {
        return held.values().stream()
                .map(HeldLobby::summary)
                .filter(HeldLobby::listed)
                .toList();
    }

    private int load() {
        return ServerLoad.of(held.values().stream().map(HeldLobby::summary).toList());
    }

    @Override
    public List<LobbySummary> listing() {
        Map<String, LobbySummary> byCode = new TreeMap<>();
        // While the directory is down, nobody could be sent to another server's lobby.
        if (link.up()) {
            heartbeats.lobbies().forEach(lobby -> byCode.put(lobby.getCode(), lobby));
        }
        byCode.keySet().removeAll(held.keySet());
        listed().forEach(lobby -> byCode.put(lobby.getCode(), lobby));
        return List.copyOf(byCode.values());
    }

    @Override
    public List<ServerLoad> others() {
        return heartbeats.servers();
    }

    @Override
    public Optional<String> leastLoaded() {
        return link.up() ? ServerLoad.lessLoadedThan(load(), draining, others()) : Optional.empty();
    }

    @Override
    public Optional<String> placeNewLobby() {
        Optional<String> chosen = leastLoaded();
        chosen.ifPresent(heartbeats::expectLobbyAt);
        return chosen;
    }

    @Override
    public void drain() {
        draining = true;
    }

    @Override
    public synchronized void close() {
        ask(this::leave, false, left -> {});
        MoreExecutors.shutdownAndAwaitTermination(thread, Duration.ofMillis(4L * intervals.timeoutMs()));
        link.disconnect();
    }

    private boolean leave(Jedis valkey) {
        send(valkey, false);
        leases.abandon(valkey, List.copyOf(held.keySet()));
        held.clear();
        heartbeats.leave(valkey);
        return true;
    }
}
