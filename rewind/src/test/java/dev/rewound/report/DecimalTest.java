package dev.rewound.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "-0.0000001, 0",
        "700, 700",
        "-0.05, -0.05",
        "0.000001, 0.000001",
        "10.1000004, 10.1",
        "1800000000000.1251, 1800000000000.125",
        "-2e18, -2000000000000000000"
    })
    void aNumberHasNoExponentAndNoTrailingZeros(double value, String text) {
        assertThat(Decimal.of(value)).isEqualTo(text);
    }
}
