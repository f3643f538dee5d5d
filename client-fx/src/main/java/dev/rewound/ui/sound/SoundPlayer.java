package dev.rewound.ui.sound;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;

/** Plays sounds unless they are muted or there is no sound card. Called on the JavaFX thread, which it never holds up. */
public final class SoundPlayer {
    private static final Executor SOUND_THREAD = Executors.newSingleThreadExecutor(
            new ThreadFactoryBuilder().setNameFormat("sounds").setDaemon(true).build());

    /** Only the sound thread uses the clips and their volume. */
    private static final Map<Sound, Optional<Clip>> CLIPS = new EnumMap<>(Sound.class);

    private static int clipsVolumePercent;

    private final Settings settings;

    public SoundPlayer(Settings settings) {
        this.settings = settings;
    }

    public void play(Sound sound) {
        int volumePercent = settings.get(Setting.VOLUME_PERCENT);
        if (!settings.get(Setting.MUTED) && volumePercent > 0) {
            SOUND_THREAD.execute(() -> start(sound, volumePercent));
        }
    }

    /** The volume is in the samples, because not every sound card's line has a gain control. */
    private static void start(Sound sound, int volumePercent) {
        if (volumePercent != clipsVolumePercent) {
            CLIPS.values().forEach(clip -> clip.ifPresent(Clip::close));
            CLIPS.clear();
            clipsVolumePercent = volumePercent;
        }
        CLIPS.computeIfAbsent(sound, SoundPlayer::open).ifPresent(clip -> {
            clip.stop();
            clip.setFramePosition(0);
            clip.start();
        });
    }

    private static Optional<Clip> open(Sound sound) {
        try {
            byte[] samples = sound.samples(clipsVolumePercent);
            Clip clip = AudioSystem.getClip();
            clip.open(new AudioFormat(Sound.SAMPLES_PER_SECOND, 16, 1, true, true), samples, 0, samples.length);
            return Optional.of(clip);
        } catch (LineUnavailableException | IllegalArgumentException noSoundCard) {
            return Optional.empty();
        }
    }
}
