package dev.rewound.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RuleTest {
    private static final Cadence CADENCE = new Cadence(0, 50, 1000);
    private static final Moment VIEW = new Moment(1700, 1730, 1800);
    private static final ShotTimes SHOT = new ShotTimes(2010, 2000, VIEW, 1925.0, 170, 100);

    @Test
    void exactTakesTheViewThatTheShotNames() {
        assertThat(Rule.EXACT.moment(SHOT, CADENCE)).isEqualTo(VIEW);
    }

    @Test
    void pingDelayRoundsToASnapshotWhereTheirRateIsKnown() {
        assertThat(Rule.PING_DELAY.moment(SHOT, CADENCE)).isEqualTo(Moment.at(1750));
        assertThat(Rule.PING_DELAY.moment(SHOT, new Cadence(0, 0, 1000))).isEqualTo(Moment.at(1740));
    }

    @Test
    void halfPingBlendsTransformsSavedEveryTenthOfASecond() {
        assertThat(Rule.HALF_PING.moment(SHOT, CADENCE)).isEqualTo(new Moment(1800, 1840, 1900));
    }

    @Test
    void noneTakesTheNewestPoses() {
        assertThat(Rule.NONE.moment(SHOT, CADENCE)).isEqualTo(Moment.at(2000));
    }

    @Test
    void guessesStayWithinTheHistory() {
        assertThat(Rule.PING_DELAY.moment(SHOT, new Cadence(0, 50, 200)).timeMs())
                .isEqualTo(1810);
        ShotTimes fromTheFuture = new ShotTimes(2010, 2000, null, 9000.0, 0, 0);
        assertThat(Rule.HALF_PING.moment(fromTheFuture, CADENCE).timeMs()).isEqualTo(2000);
    }
}
