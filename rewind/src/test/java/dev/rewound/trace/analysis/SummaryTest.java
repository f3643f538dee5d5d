package dev.rewound.trace.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.rewind.Rule;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import org.junit.jupiter.api.Test;

class SummaryTest {
    @Test
    void theGodotSummaryCountsWhatThatCosts() {
        Trace trace = SampleTraces.sample("godot");
        Summary.Builder builder = new Summary.Builder();
        trace.shots().forEach(shot -> builder.add(trace.review(shot)));
        Summary summary = builder.build();
        assertThat(summary.all()).isEqualTo(new Summary.Count(146, 146, 34, 0, 0));
        assertThat(summary.server()).isEqualTo(new RuleScore(Rule.EXACT, 86, 17, 5, 12));
        assertThat(summary.byPing().stream()
                        .mapToInt(band -> band.count().disputed())
                        .sum())
                .isEqualTo(34);
        assertThat(summary.byRewind().stream()
                        .mapToInt(band -> band.count().shots())
                        .sum())
                .isEqualTo(146);
        assertThat(summary.byPlayer().get(0)).isEqualTo(new Summary.Player("4", new Summary.Count(40, 40, 10, 0, 0)));
        assertThat(summary.worst())
                .hasSize(5)
                .allMatch(review -> review.verdict().actor() != null
                        && review.shot().recorded().actor() == null);
        assertThat(RuleScore.of(trace, trace.shots().stream().map(trace::review).toList()))
                .map(score -> score.changed() > 0)
                .containsExactly(false, false, true, true);
    }
}
