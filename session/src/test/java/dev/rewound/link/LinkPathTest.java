package dev.rewound.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LinkPathTest {
    private static final int PACKETS = 40_000;
    private static final long GAP_MICROS = 20_000;

    @Test
    void datagramsAreLostOneByOneAtTheGivenRate() {
        List<long[]> arrivals = datagrams("rtt=100 loss=5");
        assertThat(lostShare(arrivals)).isCloseTo(0.05, within(0.005));
        assertThat(meanRunOfLosses(arrivals)).isCloseTo(1.05, within(0.05));
    }

    @Test
    void aBurstTakesEverythingSentDuringItAtTheSameRate() {
        List<long[]> arrivals = datagrams("rtt=100 loss=5 burst=100");
        assertThat(lostShare(arrivals)).isCloseTo(0.05, within(0.01));
        assertThat(meanRunOfLosses(arrivals)).isCloseTo(5.25, within(0.25));
    }

    @Test
    void jitterAloneReordersNoDatagram() {
        assertThat(firstArrivals("rtt=100 jitter=40")).isSorted();
    }

    @Test
    void aReorderedDatagramIsOvertaken() {
        long[] arrivals = firstArrivals("rtt=100 reorder=10");
        long overtaken = IntStream.range(1, PACKETS)
                .filter(i -> arrivals[i] < arrivals[i - 1])
                .count();
        assertThat(overtaken / (double) PACKETS).isCloseTo(0.075, within(0.01));
    }

    @Test
    void aDuplicateArrivesTwice() {
        long twice = datagrams("duplicate=10").stream()
                .filter(copies -> copies.length == 2)
                .count();
        assertThat(twice / (double) PACKETS).isCloseTo(0.1, within(0.01));
    }

    @Test
    void aLossHoldsUpABusyStreamForMoreThanARoundTripAndAllBehindIt() {
        long[] delays = streamDelays(GAP_MICROS);
        assertThat(IntStream.range(0, PACKETS)
                        .mapToLong(i -> i * GAP_MICROS + delays[i])
                        .toArray())
                .isSorted();
        assertThat(Arrays.stream(delays)
                                .filter(delay -> delay == 50_000 + 145_000)
                                .count()
                        / (double) PACKETS)
                .isCloseTo(0.04, within(0.01));
        assertThat(Arrays.stream(delays).filter(delay -> delay > 50_000).count() / (double) PACKETS)
                .isGreaterThan(0.3);
    }

    @Test
    void aQuietStreamWaitsForATimeoutThatDoubles() {
        assertThat(Arrays.stream(streamDelays(10_000_000)).distinct().sorted().limit(4))
                .containsExactly(50_000L, 350_000L, 650_000L, 1_250_000L);
    }

    private static long[] streamDelays(long gapMicros) {
        LinkPath path = new LinkPath(1);
        Link link = Link.parse("rtt=100 loss=5");
        return LongStream.range(0, PACKETS)
                .map(i -> path.arrivalMicros(link, Direction.UP, i * gapMicros) - i * gapMicros)
                .toArray();
    }

    private static List<long[]> datagrams(String values) {
        LinkPath path = new LinkPath(1);
        Link link = Link.parse(values);
        return LongStream.range(0, PACKETS)
                .mapToObj(i -> path.datagramArrivalsMicros(link, Direction.DOWN, i * GAP_MICROS))
                .toList();
    }

    private static long[] firstArrivals(String values) {
        return datagrams(values).stream().mapToLong(copies -> copies[0]).toArray();
    }

    private static double lostShare(List<long[]> arrivals) {
        return arrivals.stream().filter(copies -> copies.length == 0).count() / (double) PACKETS;
    }

    private static double meanRunOfLosses(List<long[]> arrivals) {
        long runs = IntStream.range(1, PACKETS)
                .filter(i -> arrivals.get(i).length == 0 && arrivals.get(i - 1).length > 0)
                .count();
        return lostShare(arrivals) * PACKETS / runs;
    }
}
