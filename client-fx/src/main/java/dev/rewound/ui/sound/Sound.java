package dev.rewound.ui.sound;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/** A short sound: a tone that slides from one pitch to another and dies away, with some noise in it. */
public enum Sound {
    TICK(880, 880, 0.09, 0, 0.3),
    GO(1320, 1320, 0.4, 0, 0.35),
    SHOT(900, 110, 0.11, 0.35, 0.22),
    HIT(1500, 1900, 0.06, 0, 0.25),
    KILL(660, 1760, 0.28, 0, 0.3),
    HURT(170, 70, 0.16, 0.25, 0.45),
    DEATH(330, 55, 0.6, 0.15, 0.4);

    static final int SAMPLES_PER_SECOND = 22_050;

    private final double fromHertz;
    private final double toHertz;
    private final double seconds;
    private final double noise;
    private final double volume;

    Sound(double fromHertz, double toHertz, double seconds, double noise, double volume) {
        this.fromHertz = fromHertz;
        this.toHertz = toHertz;
        this.seconds = seconds;
        this.noise = noise;
        this.volume = volume;
    }

    /** One channel of signed, big-endian, 16-bit samples. It starts and ends at zero, so it does not click. */
    byte[] samples(int volumePercent) {
        // The ear hears loudness on a curve, so half way is a quarter of the amplitude.
        double amplitude = volume * Math.pow(volumePercent / 100.0, 2) * Short.MAX_VALUE;
        int count = (int) (seconds * SAMPLES_PER_SECOND);
        ByteBuffer samples = ByteBuffer.allocate(2 * count);
        SplittableRandom random = new SplittableRandom(1);
        double phase = 0;
        for (int i = 0; i < count; i++) {
            double gone = (double) i / count;
            phase += 2 * Math.PI * fromHertz * Math.pow(toHertz / fromHertz, gone) / SAMPLES_PER_SECOND;
            double wave = (1 - noise) * Math.sin(phase) + noise * random.nextDouble(-1, 1);
            double envelope = Math.min(1, i / 60.0) * (1 - gone) * (1 - gone);
            samples.putShort((short) (wave * envelope * amplitude));
        }
        return samples.array();
    }
}
