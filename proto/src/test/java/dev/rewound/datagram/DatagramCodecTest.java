package dev.rewound.datagram;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatagramCodecTest {
    private static final HexFormat HEX = HexFormat.of();
    private static final Bundle EMPTY = new Bundle(true, 0, null, 0, null, null);

    private final SplittableRandom random = new SplittableRandom(1);
    private DatagramKeys keys = DatagramCodec.newKeys(true, random);
    private DatagramCodec client = DatagramCodec.forClient(keys);
    private DatagramCodec server = DatagramCodec.forServer(keys);

    /** The example in docs/protocol.md. Its sealed bytes were made with another AES-GCM library. */
    @Test
    void theDocumentedExampleHasTheDocumentedBytes() {
        SendQueue queue = new SendQueue();
        queue.add(HEX.parseHex("0801720401020304"));
        queue.add(HEX.parseHex("0801720401020305"));
        Bundle bundle = new Bundle(true, 5, null, 3, null, queue.unacknowledged(SendQueue.ALL));
        assertThat(HEX.formatHex(bundle.toBytes(0, 0))).isEqualTo("290300110801720401020304108005");
        DatagramKeys documented = keys.toBuilder()
                .setSession(0x0a0b0c0d)
                .setClientKey(ByteString.fromHex("000102030405060708090a0b0c0d0e0f"))
                .build();
        DatagramCodec codec = DatagramCodec.forClient(documented);
        IntStream.range(0, 300).forEach(counter -> codec.seal(EMPTY));
        assertThat(HEX.formatHex(codec.seal(bundle)))
                .isEqualTo("0a0b0c0dac02cfc5187147b71355ae45a0cc12724fa02d3d10e71fb050d1f3f45ac01e64d3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyBundleComesBackAsItWasSent(boolean sealed) {
        use(sealed);
        for (int i = 0; i < 2_000; i++) {
            Bundle bundle = randomBundle();
            assertThat(server.open(client.seal(bundle))).isEqualTo(bundle);
            assertThat(client.open(server.seal(bundle))).isEqualTo(bundle);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void cutLengthenedRandomAndForeignDatagramsChangeNothing(boolean sealed) {
        use(sealed);
        DatagramCodec stranger = DatagramCodec.forClient(DatagramCodec.newKeys(sealed, random).toBuilder()
                .setSession(keys.getSession())
                .build());
        for (int i = 0; i < 1_000; i++) {
            Bundle bundle = randomBundle();
            byte[] real = client.seal(bundle);
            byte[] noise = bytes(random.nextInt(1_500));
            System.arraycopy(real, 0, noise, 0, Math.min(noise.length, random.nextInt(5)));
            for (byte[] bad : List.of(
                    Arrays.copyOf(real, random.nextInt(real.length)),
                    Arrays.copyOf(real, real.length + random.nextInt(1, 1_500)),
                    noise,
                    stranger.seal(bundle))) {
                assertThat(server.open(bad)).isNull();
            }
            assertThat(client.open(real))
                    .as("a datagram sent back to its sender")
                    .isNull();
            assertThat(server.open(real)).isEqualTo(bundle);
            assertThat(server.open(real)).as("a replay").isNull();
        }
        assertThat(server.lossPercent()).isZero();
    }

    @Test
    void aSealedDatagramWithAnyBitChangedIsRefused() {
        byte[] real = client.seal(randomBundle());
        for (int bit = 0; bit < real.length * Byte.SIZE; bit++) {
            byte[] changed = real.clone();
            changed[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
            assertThat(server.open(changed)).isNull();
        }
        assertThat(server.open(real)).isNotNull();
    }

    @Test
    void anAuthenticDatagramOverTheLimitIsRefused() {
        var tooLong = new Bundle.Newest(0, ByteString.copyFrom(bytes(DatagramCodec.MAX_BYTES)));
        assertThat(server.open(client.seal(new Bundle(true, 0, null, 0, tooLong, null))))
                .isNull();
    }

    /** What a client that holds the keys could send. */
    @Test
    void aDamagedBundleIsRefusedOrYieldsBoundedMessages() {
        int parsed = 0;
        for (int i = 0; i < 50_000; i++) {
            byte[] damaged =
                    i % 4 == 0 ? bytes(random.nextInt(40)) : randomBundle().toBytes(0, 0);
            for (int hits = random.nextInt(4); hits > 0 && damaged.length > 0; hits--) {
                damaged[random.nextInt(damaged.length)] = (byte) (random.nextBoolean() ? 0xff : random.nextInt());
            }
            Bundle bundle = Bundle.parse(ByteString.copyFrom(damaged));
            if (bundle != null) {
                parsed++;
                List<ByteString> messages = new ArrayList<>();
                new Inbox().take(bundle, messages::add);
                assertThat(messages.stream().mapToInt(ByteString::size).sum())
                        .isLessThanOrEqualTo(Byte.SIZE * damaged.length);
            }
        }
        assertThat(parsed).isBetween(10_000, 45_000);
    }

    @Test
    void aLateDatagramCountsOnceUnlessItHasLeftTheWindow() {
        List<byte[]> sent = IntStream.rangeClosed(0, ReplayWindow.SIZE)
                .mapToObj(i -> client.seal(EMPTY))
                .toList();
        assertThat(server.open(sent.get(ReplayWindow.SIZE))).isNotNull();
        assertThat(server.open(sent.get(0))).isNull();
        assertThat(server.open(sent.get(1))).isNotNull();
        assertThat(server.open(sent.get(1))).isNull();
    }

    @Test
    void lossIsTheShareOfRecentDatagramsThatAreMissing() {
        for (int i = 0; i < 2_000; i++) {
            byte[] datagram = client.seal(EMPTY);
            if (i % (i < 1_000 ? 2 : 20) != 0) {
                server.open(datagram);
            }
        }
        assertThat(server.lossPercent()).isEqualTo(5);
    }

    @Test
    void aClientThatAskedForSealingTakesNothingLess() {
        DatagramKeys unsealed = DatagramCodec.newKeys(false, random);
        assertThat(DatagramCodec.acceptable(unsealed, DatagramSupport.UNSEALED)).isTrue();
        assertThat(DatagramCodec.acceptable(keys, DatagramSupport.UNSEALED)).isTrue();
        assertThat(DatagramCodec.acceptable(unsealed, DatagramSupport.SEALED)).isFalse();
        assertThat(DatagramCodec.acceptable(DatagramKeys.getDefaultInstance(), DatagramSupport.UNSEALED))
                .isFalse();
    }

    private void use(boolean sealed) {
        keys = DatagramCodec.newKeys(sealed, random);
        client = DatagramCodec.forClient(keys);
        server = DatagramCodec.forServer(keys);
    }

    private Bundle randomBundle() {
        SendQueue queue = new SendQueue();
        byte[] message = bytes(30);
        for (int count = random.nextInt(5); count > 0; count--) {
            message = Arrays.copyOf(message, random.nextInt(1, 40));
            message[random.nextInt(message.length)]++;
            queue.add(message);
        }
        return new Bundle(
                random.nextBoolean(),
                random.nextInt(32),
                random.nextBoolean() ? null : random.nextLong(),
                random.nextInt(100_000),
                random.nextBoolean()
                        ? null
                        : new Bundle.Newest(random.nextInt(100_000), ByteString.copyFrom(bytes(random.nextInt(60)))),
                queue.unacknowledged(SendQueue.ALL));
    }

    private byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}
