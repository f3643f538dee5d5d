package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** For sessions without TLS: appends an unguessable token, which stops anyone who cannot read the traffic. */
final class TokenSeal implements Seal {
    static final int TOKEN_BYTES = Long.BYTES;

    private final long token;

    TokenSeal(byte[] token) {
        this.token = ByteBuffer.wrap(token).getLong();
    }

    @Override
    public int trailerBytes() {
        return TOKEN_BYTES;
    }

    @Override
    public void seal(byte[] datagram, int headerBytes, long counter) {
        ByteBuffer.wrap(datagram).putLong(datagram.length - TOKEN_BYTES, token);
    }

    @Override
    public @Nullable ByteString open(byte[] datagram, int headerBytes, long counter) {
        int end = datagram.length - TOKEN_BYTES;
        return ByteBuffer.wrap(datagram).getLong(end) == token
                ? UnsafeByteOperations.unsafeWrap(datagram, headerBytes, end - headerBytes)
                : null;
    }
}
