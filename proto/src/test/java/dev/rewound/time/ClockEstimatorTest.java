package dev.rewound.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockEstimatorTest {
    private static final long SECOND = 1_000_000;

    private final ClockEstimator clock = new ClockEstimator();
    private final SplittableRandom random = new SplittableRandom(1);
    private long local = -77 * SECOND;
    private long offset = 49 * 86_400 * SECOND;
    private double drift;

    @Test
    void aZeroRoundTripGivesTheExactTime() {
        ping(0, 0);
        assertThat(error()).isZero();
        pingFor(20, () -> 0, () -> 0);
        assertThat(error()).isZero();
        assertThat(clock.roundTripMicros()).isZero();
        assertThat(clock.jitterMicros()).isZero();
    }

    @Test
    void theLeastDelaysMayComeFromDifferentPings() {
        pingFor(1, () -> 10_000, queued(10_000, 4_000));
        pingFor(1, queued(10_000, 4_000), () -> 10_000);
        assertThat(error()).isCloseTo(0, within(100L));
    }

    @Test
    void aQueueInOneDirectionDoesNotPullTheEstimate() {
        pingFor(60, queued(5_000, 20_000), queued(5_000, 500));
        assertThat(error()).isCloseTo(0, within(500L));
    }

    @Test
    void aSlowHandshakeBeforeTheFirstAnswerIsSoonForgotten() {
        ping(900_000, 10_000);
        pingFor(1, () -> 10_000, () -> 10_000);
        assertThat(error()).isCloseTo(0, within(100L));
    }

    @Test
    void theBoundCoversAConstantDifferenceBetweenTheDirections() {
        pingFor(30, () -> 40_000, () -> 0);
        assertThat(error()).isCloseTo(20_000, within(10L));
        assertThat(clock.errorBoundMicros(local)).isBetween(error(), 21_000L);
    }

    @Test
    void theBoundGrowsWhileNoAnswerComes() {
        pingFor(1, () -> 100, () -> 100);
        assertThat(clock.errorBoundMicros(local)).isLessThan(200);
        local += 60 * SECOND;
        offset += 60 * 400;
        assertThat(Math.abs(error())).isBetween(1_000L, clock.errorBoundMicros(local));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-450e-6, -100e-6, 200e-6})
    void itFollowsAnUnusualDrift(double unusual) {
        drift = unusual;
        pingFor(120, queued(15_000, 3_000), queued(15_000, 3_000));
        assertThat(error()).isCloseTo(0, within(1_000L));
    }

    @ParameterizedTest
    @ValueSource(longs = {-3_600, 8 * 3_600})
    void aClockThatJumpsIsFollowedAtOnceAndPingsQuickenAgain(long seconds) {
        pingFor(30, () -> 10_000, () -> 10_000);
        offset += seconds * SECOND;
        ping(10_000, 10_000);
        assertThat(error()).isZero();
        assertThat(clock.nextPingMicros(local) - local).isLessThanOrEqualTo(50_000);
    }

    @Test
    void theLeastDelayOfAnOldRouteExpires() {
        pingFor(30, () -> 30_000, () -> 10_000);
        pingFor(310, () -> 30_000, () -> 30_000);
        assertThat(error()).isCloseTo(0, within(500L));
    }

    @Test
    void onceConvergedItSlewsAndNeverSteps() {
        pingFor(12, () -> 100_000, () -> 10_000);
        assertThat(error()).isCloseTo(45_000, within(10L));
        for (int i = 0; i < 200; i++) {
            long before = clock.serverMicros(local + 20_000);
            ping(10_000, 10_000);
            assertThat(clock.serverMicros(local)).isCloseTo(before, within(1L));
            assertThat(clock.serverMicros(local + 100_000) - before).isBetween(99_400L, 100_600L);
            long wake = clock.localMicros(before + 777_777);
            assertThat(clock.serverMicros(wake) - before).isBetween(777_777L, 777_779L);
            local += 480_000;
        }
        assertThat(error()).isCloseTo(0, within(1_000L));
    }

    @Test
    void itPingsTwentyTimesASecondForTenSecondsThenTwice() {
        assertThat(pingFor(10, () -> 1_000, () -> 1_000)).isBetween(195, 210);
        assertThat(pingFor(10, () -> 1_000, () -> 1_000)).isBetween(18, 20);
    }

    @Test
    void itReportsTheRoundTripAndItsJitter() {
        for (int i = 0; i < 50; i++) {
            ping(i % 2 == 0 ? 45_000 : 55_000, 50_000);
        }
        assertThat(clock.roundTripMicros()).isCloseTo(100_000, within(1_000L));
        assertThat(clock.jitterMicros()).isCloseTo(5_000, within(1_000L));
    }

    @Test
    void nonsenseFromTheServerLeavesNoLastingHarm() {
        pingFor(1, () -> 1_000, () -> 1_000);
        clock.add(local + SECOND, 0, local);
        clock.add(Long.MIN_VALUE, 0, local);
        clock.add(local, Long.MAX_VALUE, local);
        clock.add(local, Long.MIN_VALUE, local);
        pingFor(1, () -> 1_000, () -> 1_000);
        assertThat(error()).isZero();
        assertThat(clock.localMicros(Alarm.NEVER)).isEqualTo(Alarm.NEVER);
        assertThat(clock.localMicros(Long.MAX_VALUE - 1)).isGreaterThan(Long.MAX_VALUE / 2);
    }

    private int pingFor(int seconds, LongSupplier up, LongSupplier down) {
        int pings = 0;
        for (long end = local + seconds * SECOND; local < end; pings++) {
            long sent = local;
            ping(up.getAsLong(), down.getAsLong());
            local = Math.max(local, clock.nextPingMicros(sent));
        }
        return pings;
    }

    private void ping(long upMicros, long downMicros) {
        clock.add(local, server(local + upMicros), local + upMicros + downMicros);
        local += upMicros + downMicros;
    }

    private LongSupplier queued(long floorMicros, long meanWaitMicros) {
        return () -> floorMicros - Math.round(meanWaitMicros * Math.log(1 - random.nextDouble()));
    }

    private long server(long localMicros) {
        return localMicros + offset + Math.round(localMicros * drift);
    }

    private long error() {
        return clock.serverMicros(local) - server(local);
    }
}
