package dev.rewound.lobby.member;

import com.google.protobuf.ByteString;
import dev.rewound.peer.ClientAddress;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Who may not come back. A ban holds by the player's key and by their address, but never by one that a member who stays
 * shares: it then holds by key and name together. On the lobby's thread.
 */
public final class Bans {
    private static final int MARKS_PER_BAN = 2;

    private final Set<ByteString> marks;

    public Bans(Collection<ByteString> marks) {
        this.marks = new LinkedHashSet<>(marks);
    }

    public Set<ByteString> marks() {
        return marks;
    }

    public void add(MemberIdentity banned, Collection<MemberIdentity> staying) {
        if (marks.size() >= Limits.BANS * MARKS_PER_BAN) {
            throw Refusals.limit("This lobby's list of bans is full; lock it or set a password instead.");
        }
        boolean ownKey = !banned.keyDigest().isEmpty()
                && staying.stream().noneMatch(other -> other.keyDigest().equals(banned.keyDigest()));
        marks.add(ownKey ? keyMark(banned) : nameMark(banned));
        ClientAddress origin = banned.origin();
        if (origin != null
                && !origin.loopback()
                && staying.stream().noneMatch(other -> origin.equals(other.origin()))) {
            marks.add(addressMark(origin));
        }
    }

    public boolean holdFor(MemberIdentity identity) {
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
