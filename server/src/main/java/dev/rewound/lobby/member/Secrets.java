package dev.rewound.lobby.member;

import com.google.common.hash.Hashing;
import com.google.protobuf.ByteString;
import java.security.MessageDigest;
import java.util.random.RandomGenerator;

/** Tokens, keys and passwords are kept only as digests, so a lobby's record gives none away. */
public final class Secrets {
    private static final int BYTES = 16;

    private Secrets() {}

    public static ByteString random(RandomGenerator random) {
        byte[] bytes = new byte[BYTES];
        random.nextBytes(bytes);
        return ByteString.copyFrom(bytes);
    }

    /** Empty for an empty secret. */
    public static ByteString digest(ByteString secret) {
        return secret.isEmpty()
                ? ByteString.EMPTY
                : ByteString.copyFrom(
                        Hashing.sha256().hashBytes(secret.toByteArray()).asBytes());
    }

    /** In constant time. An empty secret is the same as no other. */
    public static boolean same(ByteString one, ByteString other) {
        return !one.isEmpty() && MessageDigest.isEqual(one.toByteArray(), other.toByteArray());
    }
}
