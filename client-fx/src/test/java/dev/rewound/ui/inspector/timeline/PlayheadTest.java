package dev.rewound.ui.inspector.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PlayheadTest {
    private final Playhead playhead = new Playhead();

    private double time() {
        return playhead.timeMs().get();
    }

    @Test
    void playsAtTheChosenSpeedBetweenATwentiethAndFourTimes() {
        playhead.setExtent(0, 10_000, false);
        playhead.toggle();
        playhead.changeSpeed(-99);
        playhead.advance(1000);
        assertThat(time()).isEqualTo(50);
        playhead.changeSpeed(99);
        playhead.advance(1000);
        assertThat(time()).isEqualTo(4050);
    }

    @Test
    void stopsAtTheEndAndStartsOverFromThere() {
        playhead.setExtent(500, 1000, false);
        playhead.toggle();
        playhead.advance(9000);
        assertThat(time()).isEqualTo(1000);
        assertThat(playhead.moving().getValue()).isFalse();
        playhead.toggle();
        assertThat(time()).isEqualTo(500);
    }

    @Test
    void stepsWholeFramesOnUnixTime() {
        double start = 1.8e12;
        playhead.setExtent(start, start + 10_000, false);
        playhead.seek(start + 40);
        for (int i = 0; i < 29; i++) {
            playhead.step(1, 1000.0 / 30);
        }
        assertThat(time()).isCloseTo(start + 1000, within(0.01));
        playhead.step(-1, 1000.0 / 30);
        assertThat(time()).isCloseTo(start + 966.67, within(0.01));
    }

    @Test
    void liveIsSmoothAndCloseWhenTheTraceGrowsInSteps() {
        playhead.setExtent(0, 5000, true);
        playhead.goLive();
        for (int ms = 10; ms <= 20_000; ms += 10) {
            playhead.setExtent(0, 5000 + ms - ms % 250, true);
            double before = time();
            playhead.advance(10);
            if (ms > 3000) {
                assertThat(time() - before).isBetween(7.5, 12.5);
            }
        }
        assertThat(playhead.endMs().get() - time()).isLessThan(600);
    }

    @Test
    void liveCatchesUpAtOnceAfterAStall() {
        playhead.setExtent(0, 1000, true);
        playhead.goLive();
        playhead.setExtent(0, 60_000, true);
        playhead.advance(16);
        assertThat(time()).isBetween(58_000.0, 60_000.0);
    }

    @Test
    void scrubbingLeavesLiveAndAStarvedPlayheadRests() {
        playhead.setExtent(0, 5000, true);
        playhead.goLive();
        playhead.seek(0);
        assertThat(playhead.live().get()).isFalse();
        playhead.advance(6000);
        assertThat(playhead.live().get()).isTrue();
        assertThat(playhead.moving().getValue()).isFalse();
    }
}
