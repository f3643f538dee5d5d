package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import org.jspecify.annotations.Nullable;

/** Protects the datagrams of one session in one direction. For one thread at a time. */
sealed interface Seal permits AesGcmSeal, TokenSeal {
    /** The key's length says which kind of seal it is for. */
    static Seal withKey(ByteString key) {
        return switch (key.size()) {
            case AesGcmSeal.KEY_BYTES -> new AesGcmSeal(key.toByteArray());
            case TokenSeal.TOKEN_BYTES -> new TokenSeal(key.toByteArray());
            default -> throw new IllegalArgumentException("a datagram key has " + key.size() + " bytes");
        };
    }

    /** The bytes that a seal adds after the body. */
    int trailerBytes();

    /** Seals, in place, a datagram that holds a header, a body and room for the trailer. */
    void seal(byte[] datagram, int headerBytes, long counter);

    /** The body of a datagram that has room for its header and trailer, or null if the seal is wrong. */
    @Nullable
    ByteString open(byte[] datagram, int headerBytes, long counter);
}
