package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.Names;
import org.jspecify.annotations.Nullable;

/**
 * All that tells one person from another without a resume token.
 *
 * @param keyDigest of their installation's key, or empty
 * @param nameKey of the name that they asked for, which their seat may not have got
 * @param origin null for a restored member who has not come back yet
 */
record Identity(
        ByteString keyDigest, String nameKey, @Nullable Origin origin) {
    static Identity of(Arrival arrival) {
        return new Identity(
                Secrets.digest(arrival.login().getPlayerKey()),
                Names.key(arrival.login().getName()),
                arrival.visitor().origin());
    }

    boolean samePerson(Identity other) {
        return Secrets.same(keyDigest, other.keyDigest) && nameKey.equals(other.nameKey);
    }
}
