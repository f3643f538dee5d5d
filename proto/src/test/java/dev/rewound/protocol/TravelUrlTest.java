package dev.rewound.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TravelUrlTest {
    @Test
    void aUrlAsTypedIsTheSameAsACleanOne() {
        assertThat(TravelUrl.parse(" Arena ?B=2&A=1 ")).isEqualTo(TravelUrl.parse("Arena?a=1?b=2"));
    }

    @Test
    void anyValueSurvivesBeingPrinted() {
        TravelUrl url = TravelUrl.parse("ClockLab?Prefix=50% left%3F 时间");
        assertThat(TravelUrl.parse(url.toString()).option("prefix")).contains("50% left? 时间");
    }

    @Test
    void restartKeepsTheOptionsEvenWhenAbsolute() {
        assertThat(TravelUrl.parse("Yard?A=1").resolve("?Restart", true)).hasToString("Yard?A=1");
    }
}
