package dev.rewound.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ANN",
                "a\u200bnn",
                "ann\ufe0f",
                "\uff41\uff4e\uff4e",
                "a nn",
                "\u3164ann",
                "ann\u00ad",
                "\u202eann"
            })
    void differencesThatCannotBeSeenDoNotMakeAnotherName(String other) {
        assertThat(Names.key(other)).isEqualTo(Names.key("Ann"));
    }

    @Test
    void anAccentIsADifferenceHoweverItIsComposed() {
        assertThat(Names.key("Zoe\u0308")).isEqualTo(Names.key("ZO\u00cb")).isNotEqualTo(Names.key("Zoe"));
    }

    @Test
    void textCannotBreakALineColourATerminalOrTurnAround() {
        assertThat(Names.clean("a\r\nb\u001b[31m\u202ec\u2028")).isEqualTo("a b [31m c");
    }

    @Test
    void aNumberedNameStaysWithinTheLimitAndSplitsNoCharacter() {
        String longest = "😀".repeat(Limits.NAME_LENGTH);
        assertThat(Names.distinct(longest, List.of(longest))).isEqualTo("😀".repeat(Limits.NAME_LENGTH - 4) + " (2)");
    }
}
