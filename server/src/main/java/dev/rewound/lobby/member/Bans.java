package dev.rewound.lobby.member;

import com.google.protobuf.ByteString;
import dev.rewound.peer.ClientAddress;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbyRecord;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Who may not come back. A ban matches the player's key and their address. If a remaining member shares the
 * address it is left out, and if one shares the key the name must match too. On the lobby's thread.
 */
public final class Bans {

    private final Set<ByteString> marks;
    private final Map<Integer, LobbyRecord.BanMarks> marksBySeat = new LinkedHashMap<>();

    public Bans(LobbyRecord record) {
        marks = new LinkedHashSet<>(record.getBansList());
        record.getBanMarksList().forEach(ban -> marksBySeat.put(ban.getSeat(), ban));
    }

    public LobbyRecord.Builder savedIn(LobbyRecord.Builder record) {
        return record.addAllBans(marks).addAllBanMarks(marksBySeat.values());
    }

    /** Lifts the ban on whoever had this seat. That frees their address too, even if another ban shares it. */
    public void remove(int seat) {
        LobbyRecord.BanMarks ban = marksBySeat.remove(seat);
        if (ban == null) {
            throw Refusals.badRequest("That player is not banned.");
        }
        ban.getMarksList().forEach(marks::remove);
    }

    public void add(int seat, MemberIdentity banned, Collection<MemberIdentity> staying) {
        if (marksBySeat.size() >= Limits.BANS) {
            throw Refusals.limit("This lobby's list of bans is full; lock it or set a password instead.");
        }
        boolean ownKey = !banned.keyDigest().isEmpty()
                && staying.stream().noneMatch(other -> other.keyDigest().equals(banned.keyDigest()));
        LobbyRecord.BanMarks.Builder ban =
                LobbyRecord.BanMarks.newBuilder().setSeat(seat).addMarks(ownKey ? keyMark(banned) : nameMark(banned));
        ClientAddress origin = banned.origin();
        if (origin != null
                && !origin.loopback()
                && staying.stream().noneMatch(other -> origin.equals(other.origin()))) {
            ban.addMarks(addressMark(origin));
        }
        marks.addAll(ban.getMarksList());
        marksBySeat.put(seat, ban.build());
    }

    public boolean applyTo(MemberIdentity identity) {
        return marks.contains(keyMark(identity))
                || marks.contains(nameMark(identity))
                || (identity.origin() != null && marks.contains(addressMark(identity.origin())));
    }

    private static ByteString keyMark(MemberIdentity identity) {
        return mark("key", identity.keyDigest());
    }

    private static ByteString nameMark(MemberIdentity identity) {
        return mark("name " + identity.nameKey(), identity.keyDigest());
    }

    private static ByteString addressMark(ClientAddress origin) {
        return mark("address " + origin.network(), ByteString.EMPTY);
    }

    private static ByteString mark(String text, ByteString bytes) {
        return Secrets.digest(ByteString.copyFromUtf8(text).concat(bytes));
    }
}
