package dev.rewound.lobby.member;

import com.google.protobuf.ByteString;
import dev.rewound.peer.ClientAddress;
import dev.rewound.peer.PendingLogin;
import dev.rewound.protocol.Names;
import org.jspecify.annotations.Nullable;

/**
 * All that tells one person from another without a resume token.
 *
 * @param keyDigest of their installation's key, or empty
 * @param nameKey of the name that they asked for, which their seat may not have got
 * @param origin null for a restored member who has not come back yet
 */
public record MemberIdentity(
        ByteString keyDigest, String nameKey, @Nullable ClientAddress origin) {
    public static MemberIdentity of(PendingLogin pending) {
        return new MemberIdentity(
                Secrets.digest(pending.login().getPlayerKey()),
                Names.key(pending.login().getName()),
                pending.stream().origin());
    }

    public boolean samePerson(MemberIdentity other) {
        return Secrets.same(keyDigest, other.keyDigest) && nameKey.equals(other.nameKey);
    }
}
