package dev.rewound.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.rewound.world.Skeleton;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BaselineCodecTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void anyFrameComesBackExactlyAgainstAnyBaselineOrNone() {
        for (int i = 0; i < 5_000; i++) {
            Frame baseline = frame(random.nextLong(1L << 35));
            Frame frame = frame(baseline.number() + random.nextInt(1, BaselineCodec.OLDEST + 1));
            ByteString packed = BaselineCodec.encode(frame, i % 10 == 0 ? null : baseline);
            assertThat(BaselineCodec.decode(packed, number -> number == baseline.number() ? baseline : null))
                    .isEqualTo(frame);
        }
    }

    @Test
    void aSnapshotWhoseBaselineIsMissingIsRefused() {
        ByteString packed = BaselineCodec.encode(frame(9), frame(5));
        assertThatThrownBy(() -> BaselineCodec.decode(packed, number -> null)).hasMessageContaining("never arrived");
    }

    @Test
    void damagedBytesAreRefusedByNameOrGiveAFrame() {
        int refused = 0;
        for (int i = 0; i < 10_000; i++) {
            Frame baseline = frame(5);
            byte[] bytes = BaselineCodec.encode(frame(9), baseline).toByteArray();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                assertThat(BaselineCodec.decode(ByteString.copyFrom(bytes), number -> baseline)
                                .players())
                        .allMatch(player -> !player.pose().hitboxes().isEmpty());
            } catch (MalformedSnapshotException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 9_000);
    }

    private Frame frame(long number) {
        List<PlayerState> players = IntStream.rangeClosed(1, 4)
                .filter(seat -> random.nextInt(5) > 0)
                .mapToObj(seat -> new PlayerState(
                        seat,
                        random.nextInt(3),
                        random.nextInt(101),
                        random.nextInt(-8_000_000, 8_000_000),
                        random.nextInt(3_000),
                        random.nextInt(-30_000, 30_000),
                        random.nextInt(4_096),
                        random.nextInt(-256, 257),
                        random.nextInt(Skeleton.FULL_CROUCH + 1),
                        random.nextInt(16),
                        random.nextBoolean(),
                        false))
                .map(player -> random.nextInt(4) == 0 ? player.withSpawnProtection() : player)
                .toList();
        return new Frame(number, players);
    }
}
