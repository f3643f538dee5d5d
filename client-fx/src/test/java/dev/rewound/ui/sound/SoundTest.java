package dev.rewound.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SoundTest {
    @Test
    void everySoundIsAudibleAndStartsAndEndsInSilence() {
        for (Sound sound : Sound.values()) {
            ShortBuffer samples = ByteBuffer.wrap(sound.samples(100)).asShortBuffer();
            assertThat(IntStream.range(0, samples.limit())
                            .map(samples::get)
                            .max()
                            .orElseThrow())
                    .isBetween(3_000, 16_000);
            assertThat(samples.get(0)).isZero();
            assertThat(samples.get(samples.limit() - 1)).isZero();
        }
    }

    @Test
    void halfTheVolumeIsAQuarterOfTheAmplitude() {
        ShortBuffer full = ByteBuffer.wrap(Sound.SHOT.samples(100)).asShortBuffer();
        ShortBuffer half = ByteBuffer.wrap(Sound.SHOT.samples(50)).asShortBuffer();
        for (int i = 0; i < full.limit(); i++) {
            assertThat((int) half.get(i)).isCloseTo(full.get(i) / 4, within(1));
        }
    }
}
