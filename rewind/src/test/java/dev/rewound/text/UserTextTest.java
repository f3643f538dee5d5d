package dev.rewound.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Bidi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"Dan דן", "علي", "דן 7", "٣", "a\u202Eb", "a\u2067b", "a\u200F"})
    void whatFollowsANameStaysLeftToRight(String name) {
        String rest = ": 1 2 3 go";
        String line = UserText.isolated(name) + rest;
        Bidi order = new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT);
        for (int i = line.length() - rest.length(); i < line.length(); i++) {
            assertThat(order.getLevelAt(i)).isZero();
        }
    }

    @Test
    void twoNamesKeepTheirOrder() {
        String line = UserText.isolated("דן") + " > " + UserText.isolated("علي");
        assertThat(new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT).getLevelAt(line.indexOf('>')))
                .isZero();
    }

    @Test
    void otherTextIsUnchanged() {
        assertThat(UserText.isolated("Zoë 李 (2)")).isEqualTo("Zoë 李 (2)");
    }
}
