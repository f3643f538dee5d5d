package dev.rewound.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.Stats;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
    @ParameterizedTest
    @EnumSource
    void aProfileIsFoundByItsNameAndByItsValues(LinkProfile profile) {
        assertThat(Link.parse(" " + profile + " ")).isEqualTo(profile.link());
        assertThat(Link.parse(profile.link().toString())).isEqualTo(profile.link());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"rtt=200 jitter=12.5", "RTT = 200 ms, Jitter = 12.5ms", "jitter=12.5;rtt=0.2s", "200 jitter=12.5"
            })
    void valuesAreReadAsPeopleTypeThem(String text) {
        assertThat(Link.parse(text)).isEqualTo(SyntheticLink.of(200_000, 12_500, Jitter.UNIFORM));
    }

    @Test
    void aPercentageIsReadWithOrWithoutItsSign() {
        assertThat(Link.parse("loss = 5 %, burst=0.1s reorder=.5 duplicate=1%").faults())
                .isEqualTo(new PacketFaults(5, 100_000, 0.5, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dialup | none, lan, broadband, wifi, mobile, 500ms",
                "'' | is not a link",
                "lag=5 | no value \"lag\"",
                "loss=100 | loss must be from 0 to 90%.",
                "loss=2s | percentage such as 5 or 0.5%, not \"2s\"",
                "burst=100 | needs a loss",
                "rtt=-5 | not \"-5\"",
                "rtt=NaN | not \"nan\"",
                "rtt=12,5 | not \"12,5\"",
                "rtt=99999999999999999999999 | rtt must be from 0 to 60 s",
                "rtt=1 rtt=2 | given twice",
                "shape=square | uniform, exponential or bell",
                "stall=2s every=1s | must be shorter",
                "every=5s | needs a stall"
            })
    void aMistakeIsNamed(String text, String sentence) {
        assertThatIllegalArgumentException().isThrownBy(() -> Link.parse(text)).withMessageContaining(sentence);
    }

    @ParameterizedTest
    @CsvSource({"UNIFORM, 250000, 14434", "EXPONENTIAL, 275000, 25000", "BELL, 250000, 25000"})
    void eachShapeHasItsMeanAndSpread(Jitter shape, double mean, double deviation) {
        Link link = SyntheticLink.of(500_000, 25_000, shape);
        SplittableRandom random = new SplittableRandom(1);
        Stats delays = Stats.of(LongStream.range(0, 20_000).map(at -> link.delayMicros(Direction.UP, at, random)));
        assertThat(delays.mean()).isCloseTo(mean, within(600.0));
        assertThat(delays.sampleStandardDeviation()).isCloseTo(deviation, within(600.0));
    }

    @Test
    void aStallHoldsMessagesUntilItEnds() {
        Link link = Link.parse("rtt=20 stall=400 every=5s");
        SplittableRandom random = new SplittableRandom(1);
        assertThat(link.delayMicros(Direction.DOWN, 5_100_000, random)).isEqualTo(310_000);
        assertThat(link.delayMicros(Direction.DOWN, 5_400_000, random)).isEqualTo(10_000);
    }

    @Test
    void aRouteKeepsOrderNeverDeliversEarlyAndReplaysFromItsSeed() {
        assertThat(arrivals(7)).isSorted().isEqualTo(arrivals(7)).isNotEqualTo(arrivals(8));
        long[] arrivals = arrivals(7);
        for (int i = 0; i < arrivals.length; i++) {
            assertThat(arrivals[i]).isGreaterThanOrEqualTo(i * 5_000L);
        }
    }

    private static long[] arrivals(long seed) {
        LinkPath route = new LinkPath(seed);
        Link link = Link.parse("rtt=2 jitter=20 shape=bell");
        return LongStream.range(0, 500)
                .map(i -> route.arrivalMicros(link, Direction.UP, i * 5_000))
                .toArray();
    }
}
