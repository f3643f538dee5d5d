package dev.rewound.lobby.member;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Everyone who has a seat, in order of joining. On the lobby's thread. */
public final class Members {
    private final Map<Integer, Member> byId = new LinkedHashMap<>();
    private int lastId;

    public Members(LobbyRecord record) {
        lastId = record.getLastSeat();
        for (LobbyRecord.SeatKey key : record.getKeysList()) {
            LobbyEvents.seat(record.getState(), key.getSeat()).ifPresent(seat -> restore(seat, key));
        }
    }

    public Collection<Member> all() {
        return byId.values();
    }

    public Optional<Member> find(int id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** The member whom a request names. */
    public Member named(int id) {
        return find(id).orElseThrow(() -> Refusals.badRequest("That player is no longer in the lobby."));
    }

    public boolean anyConnected() {
        return all().stream().anyMatch(member -> member.connection() != null);
    }

    Member add(boolean spectator, MemberIdentity identity) {
        Member member = new Member(++lastId, spectator, identity, ByteString.EMPTY);
        byId.put(member.id(), member);
        return member;
    }

    void remove(Member member) {
        byId.remove(member.id());
    }

    public void send(ServerMessage message) {
        all().forEach(member -> member.send(message));
    }

    public LobbyRecord.Builder savedIn(LobbyRecord.Builder record) {
        for (Member member : all()) {
            record.addKeys(LobbyRecord.SeatKey.newBuilder()
                    .setSeat(member.id())
                    .setTokenDigest(member.tokenDigest())
                    .setPlayerKeyDigest(member.identity().keyDigest()));
        }
        return record.setLastSeat(lastId);
    }

    private void restore(Seat seat, LobbyRecord.SeatKey key) {
        MemberIdentity identity = new MemberIdentity(key.getPlayerKeyDigest(), Names.key(seat.getName()), null);
        byId.put(seat.getId(), new Member(seat.getId(), seat.getSpectator(), identity, key.getTokenDigest()));
    }
}
