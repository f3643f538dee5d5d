package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.rewind.Rule;
import dev.rewound.snapshot.View;
import dev.rewound.v1.ClientMessage;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitTrialTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rtt=0",
                "rtt=100 jitter=25",
                "rtt=500 jitter=25 shape=uniform",
                "rtt=90 jitter=20 stall=400 every=7s",
                "rtt=100 jitter=10 loss=10 reorder=5 duplicate=5",
                "rtt=100 loss=5 burst=150"
            })
    void everyHonestShotIsJudgedAsItWasDrawn(String link) {
        HitTrial trial = new HitTrial().play(1, Link.parse(link), 30, UnaryOperator.identity());
        assertThat(trial.drawnHits).isGreaterThan(100);
        assertThat(trial.errors.get(Rule.EXACT).total()).isZero();
        assertThat(trial.refusals.keySet()).isSubsetOf("shooter-dead", "match-over");
        assertThat(trial.errors.get(Rule.PING_DELAY).total())
                .isPositive()
                .isLessThan(trial.errors.get(Rule.NONE).total());
    }

    @Test
    void aLongStallCostsOnlyTheShotsWhoseViewLeftTheWindow() {
        HitTrial trial =
                new HitTrial().play(2, Link.parse("rtt=100 stall=4500 every=12s"), 40, UnaryOperator.identity());
        assertThat(trial.errors.get(Rule.EXACT).total()).isZero();
        assertThat(trial.refusals.keySet())
                .contains("view-too-old")
                .isSubsetOf("shooter-dead", "match-over", "view-too-old");
    }

    @Test
    void theTrialNoticesARewindThatIsOffByOneFractionStep() {
        HitTrial trial = new HitTrial().play(1, LinkProfile.BROADBAND.link(), 300, HitTrialTest::oneStepLater);
        assertThat(trial.errors.get(Rule.EXACT).total()).isPositive();
    }

    private static ClientMessage oneStepLater(ClientMessage message) {
        int fraction = message.getInput().getViewFraction();
        if (message.getInput().getViewSpan() == 0 || fraction == View.STEPS - 1) {
            return message;
        }
        return message.toBuilder()
                .setInput(message.getInput().toBuilder().setViewFraction(fraction + 1))
                .build();
    }
}
