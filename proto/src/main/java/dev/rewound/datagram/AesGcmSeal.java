package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Encrypts the body and authenticates it with the header. The datagram's counter is the nonce. */
final class AesGcmSeal implements Seal {
    static final int KEY_BYTES = 16;

    private static final int TAG_BYTES = 16;
    private static final int NONCE_BYTES = 12;

    private final SecretKeySpec key;

    /** Made on first use, since a player who only waits in a lobby never needs one. */
    private @Nullable Cipher cipher;

    AesGcmSeal(byte[] key) {
        this.key = new SecretKeySpec(key, "AES");
    }

    @Override
    public int trailerBytes() {
        return TAG_BYTES;
    }

    @Override
    public void seal(byte[] datagram, int headerBytes, long counter) {
        try {
            begin(Cipher.ENCRYPT_MODE, datagram, headerBytes, counter)
                    .doFinal(datagram, headerBytes, datagram.length - headerBytes - TAG_BYTES, datagram, headerBytes);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public @Nullable ByteString open(byte[] datagram, int headerBytes, long counter) {
        try {
            return UnsafeByteOperations.unsafeWrap(begin(Cipher.DECRYPT_MODE, datagram, headerBytes, counter)
                    .doFinal(datagram, headerBytes, datagram.length - headerBytes));
        } catch (AEADBadTagException forged) {
            return null;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private Cipher begin(int mode, byte[] datagram, int headerBytes, long counter) throws GeneralSecurityException {
        if (cipher == null) {
            cipher = Cipher.getInstance("AES/GCM/NoPadding");
        }
        byte[] nonce = ByteBuffer.allocate(NONCE_BYTES)
                .putLong(NONCE_BYTES - Long.BYTES, counter)
                .array();
        cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
        cipher.updateAAD(datagram, 0, headerBytes);
        return cipher;
    }
}
