package dev.rewound.ui.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.rewind.Rule;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleTextTest {
    @Test
    void theRuleNoneReadsAsNoRewind() {
        assertThat(Stream.of(Rule.values()).map(rule -> RuleText.of(rule.label())))
                .containsExactly("exact rewind", "ping-delay rewind", "half-ping rewind", "no rewind");
    }
}
