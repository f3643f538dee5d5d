package dev.rewound.ui.inspector.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PlayheadTest {
    private final Playhead playback = new Playhead();

    private double time() {
        return playback.timeMs().get();
    }

    @Test
    void playsAtTheChosenSpeedBetweenATwentiethAndFourTimes() {
        playback.setExtent(0, 10_000, false);
        playback.toggle();
        playback.changeSpeed(-99);
        playback.advance(1000);
        assertThat(time()).isEqualTo(50);
        playback.changeSpeed(99);
        playback.advance(1000);
        assertThat(time()).isEqualTo(4050);
    }

    @Test
    void stopsAtTheEndAndStartsOverFromThere() {
        playback.setExtent(500, 1000, false);
        playback.toggle();
        playback.advance(9000);
        assertThat(time()).isEqualTo(1000);
        assertThat(playback.moving()).isFalse();
        playback.toggle();
        assertThat(time()).isEqualTo(500);
    }

    @Test
    void stepsWholeFramesOnUnixTime() {
        double start = 1.8e12;
        playback.setExtent(start, start + 10_000, false);
        playback.seek(start + 40);
        for (int i = 0; i < 29; i++) {
            playback.step(1, 1000.0 / 30);
        }
        assertThat(time()).isCloseTo(start + 1000, within(0.01));
        playback.step(-1, 1000.0 / 30);
        assertThat(time()).isCloseTo(start + 966.67, within(0.01));
    }

    @Test
    void liveIsSmoothAndCloseWhenTheTraceGrowsInSteps() {
        playback.setExtent(0, 5000, true);
        playback.goLive();
        for (int ms = 10; ms <= 20_000; ms += 10) {
            playback.setExtent(0, 5000 + ms - ms % 250, true);
            double before = time();
            playback.advance(10);
            if (ms > 3000) {
                assertThat(time() - before).isBetween(7.5, 12.5);
            }
        }
        assertThat(playback.endMs().get() - time()).isLessThan(600);
    }

    @Test
    void liveCatchesUpAtOnceAfterAStall() {
        playback.setExtent(0, 1000, true);
        playback.goLive();
        playback.setExtent(0, 60_000, true);
        playback.advance(16);
        assertThat(time()).isBetween(58_000.0, 60_000.0);
    }

    @Test
    void scrubbingLeavesLiveAndAStarvedPlayheadRests() {
        playback.setExtent(0, 5000, true);
        playback.goLive();
        playback.seek(0);
        assertThat(playback.live().get()).isFalse();
        playback.advance(6000);
        assertThat(playback.live().get()).isTrue();
        assertThat(playback.moving()).isFalse();
    }
}
