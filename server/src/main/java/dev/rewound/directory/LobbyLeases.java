package dev.rewound.directory;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.v1.LobbyRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;

/** One server's side of leases.lua, which decides atomically who has which lobby. For the directory's thread. */
final class LobbyLeases {
    /** What a renewal found: lobbies whose newest record the directory lacks, and the new invites of those that were lost. */
    record Renewal(List<String> unrecorded, Map<String, String> lost) {}

    private static final byte[] SCRIPT = script();

    private final String serverId;
    private final DirectoryIntervals intervals;
    private String invite = "";

    LobbyLeases(String serverId, DirectoryIntervals intervals) {
        this.serverId = serverId;
        this.intervals = intervals;
    }

    void setInvite(String invite) {
        this.invite = invite;
    }

    boolean reserve(Jedis valkey, String code) {
        return text(call(valkey, "reserve", List.of(code), List.of()), 0).equals("reserved");
    }

    /** Claims these lobbies again, and sends the records of those that changed. */
    Renewal renew(Jedis valkey, List<HeldLobby> lobbies, Set<String> changed) {
        List<byte[]> details = new ArrayList<>();
        for (HeldLobby lobby : lobbies) {
            LobbyRecord record = changed.contains(lobby.code()) ? lobby.record() : null;
            details.add(bytes(lobby.term()));
            details.add(bytes(lobby.revision()));
            details.add(record == null ? new byte[0] : record.toByteArray());
        }
        List<?> replies =
                call(valkey, "renew", lobbies.stream().map(HeldLobby::code).toList(), details);
        Renewal renewal = new Renewal(new ArrayList<>(), new HashMap<>());
        for (int i = 0; i < lobbies.size(); i++) {
            List<?> reply = (List<?>) replies.get(i);
            if (text(reply, 0).equals("lost")) {
                renewal.lost().put(lobbies.get(i).code(), text(reply, 1));
            } else if (text(reply, 0).equals("unrecorded") && lobbies.get(i).record() != null) {
                renewal.unrecorded().add(lobbies.get(i).code());
            }
        }
        return renewal;
    }

    /** Finds a lobby that this server does not hold, and hands an adopted one to {@code hold} before answering. */
    Location locate(Jedis valkey, String code, boolean mayAdopt, Consumer<HeldLobby> hold) {
        List<?> reply = call(valkey, "locate", List.of(code), List.of(bytes(mayAdopt)));
        return switch (text(reply, 0)) {
            case "elsewhere" -> new Location.Elsewhere(text(reply, 1));
            case "nowhere" -> new Location.Nowhere();
            case "adopted" -> adopted(code, reply, hold);
            default -> new Location.Unknown();
        };
    }

    private static Location adopted(String code, List<?> reply, Consumer<HeldLobby> hold) {
        try {
            LobbyRecord record = LobbyRecord.parseFrom((byte[]) reply.get(2));
            hold.accept(new HeldLobby(code, (Long) reply.get(1), record));
            return new Location.Adopted(record);
        } catch (InvalidProtocolBufferException e) {
            return new Location.Nowhere();
        }
    }

    void withdraw(Jedis valkey, Collection<String> codes) {
        call(valkey, "withdraw", codes, List.of());
    }

    /** Ends these leases now, so that the lobbies can be adopted without waiting. */
    void abandon(Jedis valkey, Collection<String> codes) {
        call(valkey, "abandon", codes, List.of());
    }

    private List<?> call(Jedis valkey, String action, Collection<String> codes, List<byte[]> details) {
        Stream<String> keys = Stream.concat(
                Stream.of("rewound:pulse", "rewound:settling"), codes.stream().map(code -> "rewound:lobby:" + code));
        Stream<byte[]> common = Stream.of(
                        action,
                        serverId,
                        invite,
                        intervals.leaseMs(),
                        intervals.keptMs(),
                        intervals.silenceMs(),
                        intervals.settlingMs())
                .map(LobbyLeases::bytes);
        return (List<?>) valkey.eval(
                SCRIPT,
                keys.map(LobbyLeases::bytes).toList(),
                Stream.concat(common, details.stream()).toList());
    }

    private static byte[] bytes(Object value) {
        return value.toString().getBytes(UTF_8);
    }

    private static String text(List<?> reply, int index) {
        return new String((byte[]) reply.get(index), UTF_8);
    }

    private static byte[] script() {
        try {
            return Resources.toByteArray(Resources.getResource(LobbyLeases.class, "leases.lua"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
