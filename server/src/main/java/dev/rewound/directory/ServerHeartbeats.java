package dev.rewound.directory;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.ServerCard;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.SetParams;

/**
 * What the servers tell each other at every heartbeat: invite, load and public lobbies. The directory's thread does
 * the exchange; any thread may read its last result.
 */
final class ServerHeartbeats {
    private static final String SERVERS = "rewound:servers";

    /** With more servers than this, their listings are read in turn, so that the directory's traffic does not grow with its square. */
    private static final int LISTINGS_PER_BEAT = 16;

    private final String serverId;
    private final DirectoryIntervals intervals;

    /** By server, the longest unread first. */
    private final Map<String, List<LobbySummary>> listings = new LinkedHashMap<>();

    private volatile List<LobbySummary> lobbies = List.of();
    private List<ServerLoad> servers = List.of();

    ServerHeartbeats(String serverId, DirectoryIntervals intervals) {
        this.serverId = serverId;
        this.intervals = intervals;
    }

    void exchange(Jedis valkey, ServerCard card, List<LobbySummary> listed) throws InvalidProtocolBufferException {
        SetParams lease = SetParams.setParams().px(intervals.leaseMs());
        valkey.set(
                listingKey(serverId),
                LobbyList.newBuilder().addAllLobbies(listed).build().toByteArray(),
                lease);
        valkey.set(cardKey(serverId), card.toByteArray(), lease);
        valkey.sadd(SERVERS, serverId);
        Map<String, ServerCard> cards = readCards(valkey);
        // This server's own last run has the same invite.
        cards.values().removeIf(other -> other.getInvite().equals(card.getInvite()));
        readListings(valkey, cards);
        synchronized (this) {
            servers = cards.values().stream()
                    .filter(other -> !other.getDraining())
                    .map(other -> new ServerLoad(other.getInvite(), other.getLoad()))
                    .sorted(Comparator.comparing(ServerLoad::invite))
                    .toList();
        }
    }

    private static Map<String, ServerCard> readCards(Jedis valkey) throws InvalidProtocolBufferException {
        List<String> ids = List.copyOf(valkey.smembers(SERVERS));
        List<byte[]> stored =
                valkey.mget(ids.stream().map(ServerHeartbeats::cardKey).toArray(byte[][]::new));
        Map<String, ServerCard> cards = new TreeMap<>();
        for (int i = 0; i < ids.size(); i++) {
            if (stored.get(i) == null) {
                valkey.srem(SERVERS, ids.get(i));
            } else {
                cards.put(ids.get(i), ServerCard.parseFrom(stored.get(i)));
            }
        }
        return cards;
    }

    private void readListings(Jedis valkey, Map<String, ServerCard> cards) throws InvalidProtocolBufferException {
        listings.keySet().retainAll(cards.keySet());
        cards.keySet().forEach(id -> listings.putIfAbsent(id, List.of()));
        for (String id : listings.keySet().stream().limit(LISTINGS_PER_BEAT).toList()) {
            byte[] stored = valkey.get(listingKey(id));
            listings.remove(id);
            listings.put(
                    id, stored == null ? List.of() : LobbyList.parseFrom(stored).getLobbiesList());
        }
        lobbies = listings.values().stream().flatMap(List::stream).toList();
    }

    void leave(Jedis valkey) {
        valkey.del(cardKey(serverId), listingKey(serverId));
    }

    List<LobbySummary> lobbies() {
        return lobbies;
    }

    synchronized List<ServerLoad> servers() {
        return servers;
    }

    /** Stands until the next exchange brings that server's real load. */
    synchronized void expectLobbyAt(String invite) {
        servers = servers.stream()
                .map(server -> server.invite().equals(invite) ? server.withNewLobby() : server)
                .toList();
    }

    private static byte[] cardKey(String id) {
        return ("rewound:server:" + id).getBytes(UTF_8);
    }

    private static byte[] listingKey(String id) {
        return ("rewound:listing:" + id).getBytes(UTF_8);
    }
}
