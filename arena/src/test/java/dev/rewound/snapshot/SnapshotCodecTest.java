package dev.rewound.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SnapshotCodecTest {
    private static Frame randomFrame(long number, Random random) {
        List<PlayerState> players = new ArrayList<>();
        for (int seat : new int[] {1, 2, 7, 65_536, Integer.MAX_VALUE}) {
            if (random.nextInt(10) > 0) {
                players.add(new PlayerState(
                        seat,
                        random.nextBoolean() ? 3 : random.nextInt(),
                        random.nextInt(101),
                        random.nextInt(-20_000, 20_000),
                        random.nextInt(4_000),
                        random.nextInt(-20_000, 20_000),
                        random.nextInt(4096),
                        random.nextInt(-256, 256),
                        random.nextInt(9),
                        random.nextInt(16),
                        random.nextBoolean(),
                        false));
            }
        }
        players.replaceAll(player -> random.nextInt(4) == 0 ? player.withSpawnProtection() : player);
        return new Frame(number, players);
    }

    @Property(seed = "1", tries = 60)
    void aJoinerGetsEveryFrameFromAnyKeyframeOn(@ForAll long seed) {
        Random random = new Random(seed);
        SnapshotEncoder encoder = new SnapshotEncoder();
        List<SnapshotDecoder> decoders = new ArrayList<>();
        long number = List.of(0L, 65_530L, (1L << 32) - 9).get(random.nextInt(3));
        for (int i = 0; i < 20; i++) {
            number += random.nextInt(5) == 0 ? 150 : 1;
            Frame frame = randomFrame(number, random);
            ByteString delta = encoder.delta(frame);
            decoders.forEach(decoder -> assertThat(decoder.decode(delta)).isEqualTo(frame));
            SnapshotDecoder joiner = new SnapshotDecoder();
            assertThat(joiner.decode(encoder.keyframe())).isEqualTo(frame);
            decoders.add(joiner);
        }
    }

    @Test
    void steadyMotionAcrossHalfATurnCostsABitAPlayer() {
        SnapshotEncoder encoder = new SnapshotEncoder();
        List<Integer> sizes = new ArrayList<>();
        for (int n = 0; n < 10; n++) {
            int step = n;
            sizes.add(encoder.delta(new Frame(
                            n,
                            IntStream.rangeClosed(1, 8)
                                    .mapToObj(seat -> new PlayerState(
                                            seat,
                                            1,
                                            100,
                                            step * 180,
                                            0,
                                            seat,
                                            (2000 + step * 400) % 4096,
                                            0,
                                            0,
                                            0,
                                            false,
                                            false))
                                    .toList()))
                    .size());
        }
        assertThat(sizes.subList(2, 10)).containsOnly(2);
    }

    @Test
    void aDeltaWithoutItsKeyframeIsRefused() {
        ByteString delta = new SnapshotEncoder().delta(randomFrame(0, new Random(1)));
        assertThatThrownBy(() -> new SnapshotDecoder().decode(delta)).hasMessageContaining("no keyframe");
    }

    @Test
    void damagedBytesAreRefusedOrGiveFramesThatCanBeDrawn() {
        Random random = new Random(7);
        int refused = 0;
        for (int i = 0; i < 5_000; i++) {
            SnapshotEncoder encoder = new SnapshotEncoder();
            encoder.delta(randomFrame(5, random));
            ByteString keyframe = encoder.keyframe();
            ByteString delta = encoder.delta(randomFrame(6, random));
            SnapshotDecoder decoder = new SnapshotDecoder();
            try {
                decoder.decode(i % 2 == 0 ? damaged(keyframe, random) : keyframe)
                        .players()
                        .forEach(PlayerState::pose);
                decoder.decode(damaged(delta, random))
                        .players()
                        .forEach(player -> assertThat(player.pose().hitboxes()).hasSize(6));
            } catch (MalformedSnapshotException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 4_900);
    }

    private static ByteString damaged(ByteString packed, Random random) {
        byte[] bytes = packed.toByteArray();
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        return ByteString.copyFrom(bytes, 0, random.nextInt(4) == 0 ? random.nextInt(bytes.length) : bytes.length);
    }
}
