package dev.rewound.trace.analysis;

import static dev.rewound.trace.analysis.MadeUpGame.HONEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.rewind.Rule;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Span;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Finding.Kind;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest {
    private static final double UNCAPPED = Double.POSITIVE_INFINITY;

    private static Finding ofServer(long seed, int shots, DoubleBinaryOperator server) {
        return Diagnosis.of(new MadeUpGame(seed).play(shots, server, HONEST)).server();
    }

    @Test
    void theGodotServerForgetsItsInterpolationDelay() {
        assertThat(Diagnosis.of(SampleTraces.sample("godot")).sentences())
                .containsExactly(
                        "The server rewinds about 100 ms too little (98 to 102 ms fits), which is its interpolation delay: it goes back by the ping. That explains all 146 shots.",
                        "Rewound agrees with all of the clients' 146 claims.");
    }

    @Test
    void theGodotSummaryCountsWhatThatCosts() {
        Trace trace = SampleTraces.sample("godot");
        Summary summary = Summary.of(trace);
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
        assertThat(RuleScore.of(trace, trace.shots()))
                .map(score -> score.changed() > 0)
                .containsExactly(false, false, true, true);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void findsAServerThatRewindsHalfThePing(long seed) {
        Finding finding = ofServer(seed, 200, (pingMs, viewMs) -> pingMs / 2);
        assertThat(finding.kind()).isEqualTo(Kind.PATTERN);
        assertThat(finding.formula()).isEqualTo(new Formula(false, 0.5, 0, UNCAPPED));
        assertThat(finding.sentence()).startsWith("The server rewinds by half the ping (");
        assertThat(finding.explained()).isEqualTo(finding.examined());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void findsACapOnAGuessOrOnTheView(long seed) {
        assertThat(ofServer(seed, 200, (pingMs, viewMs) -> Math.min(200, pingMs + 100))
                        .formula())
                .isEqualTo(new Formula(false, 1, 100, 200));
        Finding onView = ofServer(seed, 200, (pingMs, viewMs) -> Math.min(200, viewMs));
        assertThat(onView.formula().capMs()).isEqualTo(200);
        assertThat(onView.sentence()).contains("capped at 200 ms");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void seesNoPatternInRandomErrors(long seed) {
        Random random = new Random(seed);
        Finding finding = ofServer(seed, 200, (pingMs, viewMs) -> viewMs + random.nextGaussian() * 20 * seed);
        assertThat(finding.kind()).isEqualTo(Kind.NO_PATTERN);
        assertThat(finding.formula()).isNull();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void findsAServerThatDoesNotRewind(long seed) {
        Finding finding = ofServer(seed, 200, (pingMs, viewMs) -> 0);
        assertThat(finding.kind()).isEqualTo(Kind.PATTERN);
        assertThat(finding.sentence()).startsWith("The server does not rewind at all");
    }

    @Test
    void findsAnOddShareWithAConstantAndACap() {
        Finding finding = ofServer(1, 600, (pingMs, viewMs) -> Math.min(250, 0.75 * pingMs + 90));
        assertThat(finding.formula().share()).isEqualTo(0.75);
        assertThat(finding.formula().capMs()).isEqualTo(250);
        assertThat(finding.constantsMs().contains(90)).isTrue();
        assertThat(finding.sentence()).endsWith("That explains all 600 shots.");
    }

    @Test
    void findsNoFaultWhereThereIsNone() {
        assertThat(ofServer(1, 200, HONEST).sentence())
                .isEqualTo("Rewound agrees with all of the server's 200 verdicts.");
    }

    @Test
    void namesNoCauseFromAHandful() {
        assertThat(ofServer(1, 6, (pingMs, viewMs) -> pingMs).kind()).isEqualTo(Kind.TOO_FEW);
    }

    @Test
    void admitsThatOnePingCannotTellAShareFromAConstant() {
        Finding finding = Diagnosis.of(new MadeUpGame(1).everyPing(120).play(200, (pingMs, viewMs) -> pingMs, HONEST))
                .server();
        assertThat(finding.kind()).isEqualTo(Kind.TIE);
        assertThat(finding.sentence())
                .matches(".*cannot tell that from rewinding by a constant 1(1[789]|2[0-3]) ms\\.");
    }

    @Test
    void findsClientsThatReportTheWrongView() {
        Diagnosis diagnosis = Diagnosis.of(new MadeUpGame(1).play(200, HONEST, (pingMs, viewMs) -> viewMs + 50));
        assertThat(diagnosis.server().kind()).isEqualTo(Kind.NO_FAULT);
        assertThat(diagnosis.clients().formula().fromView()).isTrue();
        assertThat(diagnosis.clients().constantsMs()).matches((Span ms) -> ms.contains(50) && ms.lengthMs() < 10);
        assertThat(diagnosis.clients().sentence()).contains("ms too much");
    }

    @Test
    void findsAFaultThatFewOfManyShotsShow() {
        Finding finding = ofServer(1, 10_000, (pingMs, viewMs) -> Math.min(350, viewMs));
        assertThat(finding.formula()).isEqualTo(new Formula(true, 1, 0, 350));
        assertThat(finding.sentence()).endsWith("sampled from 10,000.");
    }
}
