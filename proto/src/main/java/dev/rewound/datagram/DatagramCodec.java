package dev.rewound.datagram;

import com.google.common.primitives.Ints;
import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Seals one end's datagrams and opens the other's. Every connection has new keys, one for each direction, and a counter
 * that only rises, so no nonce is used twice. For one thread at a time.
 */
public final class DatagramCodec {
    /** Fits every IPv6 path, and the usual tunnels, without fragments. */
    public static final int MAX_BYTES = 1200;

    /** What is left of a datagram for messages, after the longest header, framing and seal. */
    static final int MESSAGE_BYTES = MAX_BYTES - 28 - Bundle.FRAMING_BYTES;

    private final byte[] sentPrefix;
    private final int receivedPrefixBytes;
    private final Seal outgoing;
    private final Seal incoming;
    private final ReplayWindow window = new ReplayWindow();
    private long nextCounter;

    private DatagramCodec(byte[] sentPrefix, int receivedPrefixBytes, ByteString sendKey, ByteString receiveKey) {
        this.sentPrefix = sentPrefix;
        this.receivedPrefixBytes = receivedPrefixBytes;
        this.outgoing = Seal.withKey(sendKey);
        this.incoming = Seal.withKey(receiveKey);
    }

    static DatagramCodec forClient(DatagramKeys keys) {
        return new DatagramCodec(Ints.toByteArray(keys.getSession()), 0, keys.getClientKey(), keys.getServerKey());
    }

    static DatagramCodec forServer(DatagramKeys keys) {
        return new DatagramCodec(new byte[0], Integer.BYTES, keys.getServerKey(), keys.getClientKey());
    }

    /** Keys for one connection, from a generator that must be secure. */
    public static DatagramKeys newKeys(boolean sealed, RandomGenerator random) {
        byte[] bytes = new byte[2 * (sealed ? AesGcmSeal.KEY_BYTES : TokenSeal.TOKEN_BYTES)];
        random.nextBytes(bytes);
        int half = bytes.length / 2;
        return DatagramKeys.newBuilder()
                .setSession(random.nextInt())
                .setClientKey(ByteString.copyFrom(bytes, 0, half))
                .setServerKey(ByteString.copyFrom(bytes, half, half))
                .build();
    }

    /** Whether a client that asked for this may use these keys. It never falls back from sealed to unsealed. */
    public static boolean acceptable(DatagramKeys keys, DatagramSupport asked) {
        int bytes = keys.getClientKey().size();
        return bytes == keys.getServerKey().size()
                && (bytes == AesGcmSeal.KEY_BYTES
                        || (bytes == TokenSeal.TOKEN_BYTES && asked == DatagramSupport.UNSEALED));
    }

    /** The session that a client's datagram claims to belong to, or null if it is too short to say. */
    public static @Nullable Integer session(byte[] datagram) {
        return datagram.length < Integer.BYTES ? null : Ints.fromByteArray(datagram);
    }

    byte[] seal(Bundle bundle) {
        long counter = nextCounter++;
        int headerBytes = sentPrefix.length + CodedOutputStream.computeUInt64SizeNoTag(counter);
        byte[] datagram = bundle.toBytes(headerBytes, outgoing.trailerBytes());
        System.arraycopy(sentPrefix, 0, datagram, 0, sentPrefix.length);
        Varints.put(datagram, sentPrefix.length, counter);
        outgoing.seal(datagram, headerBytes, counter);
        return datagram;
    }

    /** The bundle in a datagram. Null, with nothing changed, unless it is authentic, well formed and not a replay. */
    @Nullable
    Bundle open(byte[] datagram) {
        int sealedBytes = datagram.length - receivedPrefixBytes - incoming.trailerBytes();
        if (sealedBytes <= 0 || datagram.length > MAX_BYTES) {
            return null;
        }
        CodedInputStream header = CodedInputStream.newInstance(datagram, receivedPrefixBytes, sealedBytes);
        long counter;
        try {
            counter = Varints.readCounter(header);
        } catch (IOException malformed) {
            return null;
        }
        ByteString body = window.isNew(counter)
                ? incoming.open(datagram, receivedPrefixBytes + header.getTotalBytesRead(), counter)
                : null;
        Bundle bundle = body == null ? null : Bundle.parse(body);
        if (bundle != null) {
            window.add(counter);
        }
        return bundle;
    }

    /** The highest counter opened so far, or -1. */
    long highestOpened() {
        return window.highest();
    }

    int lossPercent() {
        return window.lossPercent();
    }
}
