package dev.rewound.ui.inspector.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.InspectorFixture;
import dev.rewound.ui.inspector.ShootingRange;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.ShotTimeline;
import dev.rewound.ui.inspector.source.LatestJob;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.inspector.table.ShotColumn;
import dev.rewound.ui.inspector.table.ShotKind;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.timeline.Marks;
import dev.rewound.ui.inspector.timeline.TimeWindow;
import dev.rewound.ui.theme.ClockText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InspectorModelTest {
    private static final Trace RANGE = ShootingRange.PLAIN.trace();

    private final InspectorFixture fixture = InspectorFixture.showing(RANGE);
    private final InspectorModel model = fixture.model;

    @Test
    void aLongNameKeepsItsEndAndWholeCharacters() {
        assertThat(Readouts.shortName("Twelve chars")).isEqualTo("Twelve chars");
        assertThat(Readouts.shortName("🦊".repeat(20) + " (17)")).isEqualTo("🦊".repeat(7) + "…(17)");
    }

    @Test
    void opensOnALostHitWithTheServersRewindFromTheDiagnosis() {
        assertThat(fixture.chosen().index() % 4).isZero();
        assertThat(model.selection.closeUp().get()).isTrue();
        assertThat(fixture.chosen().placements().keySet()).containsExactly(Layer.SEEN, Layer.REWOUND, Layer.ARRIVAL);
        assertThat(fixture.chosen().placements().get(Layer.SEEN).result()).isEqualTo("hit torso");
        assertThat(fixture.chosen().placements().get(Layer.REWOUND).result()).startsWith("missed by");
    }

    @Test
    void theDisputedFilterSearchAndOrderWorkTogether() {
        assertThat(fixture.listed()).hasSize(ShootingRange.SHOTS);
        InspectorAction.DISPUTED.run(model);
        assertThat(fixture.listed()).hasSize(ShootingRange.DISPUTED);
        model.shots.search.set("  aDA  miss ");
        assertThat(fixture.listed()).extracting(ShotRow::id).containsExactly("s0", "s12");
        model.shots.order.set(ShotColumn.PING.order.reversed());
        assertThat(fixture.listed()).extracting(ShotRow::pingMs).containsExactly(210.0, 140.0);
        model.shots.search.set("");
        model.shots.kinds.add(ShotKind.HIT);
        assertThat(fixture.listed()).hasSize(6).allMatch(row -> row.index() % 4 == 1);
    }

    @Test
    void nextShotWalksTheListedOnesAndStopsAtTheLast() {
        model.choose(1);
        InspectorAction.DISPUTED.run(model);
        model.chooseNext(1);
        assertThat(fixture.chosen().index()).isEqualTo(4);
        assertThat(model.playhead.timeMs().get()).isEqualTo(3000);
        model.choose(21);
        model.chooseNext(1);
        assertThat(fixture.chosen().index()).isEqualTo(21);
    }

    @Test
    void afterScrubbingAwayTheNextShotIsTheOneAfterThePlayhead() {
        model.choose(0);
        model.playhead.seek(7200);
        assertThat(model.selection.closeUp().get()).isFalse();
        model.chooseNext(1);
        assertThat(fixture.chosen().shot().timeMs()).isEqualTo(7500);
        assertThat(model.selection.closeUp().get()).isTrue();
    }

    @Test
    void theSliderHitsExactlyWithinTheMarkedSpan() {
        model.choose(0);
        // The shooter saw 240 ms back, and a torso 30 cm in radius passes in 60 ms either way.
        assertThat(model.selection.times().orElseThrow().hitText()).isEqualTo("Would hit at 180–300 ms");
        model.selection.tryRewind(181);
        assertThat(model.selection.whatIf().get().result()).isEqualTo("hit torso");
        model.selection.tryRewind(172);
        assertThat(model.selection.whatIf().get().result()).isEqualTo("missed by 4 cm");
        assertThat(fixture.labels()).contains("What if\nmissed by 4 cm");
        model.choose(1);
        assertThat(model.selection.whatIf().get()).isNull();
    }

    @Test
    void theDiagramTellsEstimatedTimesFromRecordedOnes() {
        model.choose(0);
        ShotTimeline times = model.selection.times().orElseThrow();
        assertThat(times.label(ShotTimeline.Event.SEEN)).isEqualTo("Seen −240 ms");
        assertThat(times.label(ShotTimeline.Event.FIRED)).isEqualTo("Fired ≈ −70 ms");
        assertThat(times.label(ShotTimeline.Event.CONFIRMED)).isEqualTo("Confirmed ≈ +70 ms");
    }

    @Test
    void theTimelineZoomsAboutThePlayheadAndKeepsItInView() {
        model.playhead.seek(7000);
        model.timeline.zoom(14);
        assertThat(model.timeline.window().get()).isEqualTo(new TimeWindow(6500, 1000));
        model.playhead.seek(12_000);
        assertThat(model.timeline.window().get().contains(12_000)).isTrue();
        model.timeline.zoom(1e-9);
        assertThat(model.timeline.window().get()).isEqualTo(new TimeWindow(0, 14_000));
    }

    @Test
    void aCrowdOfMarksCostsNoMoreThanItsPixels() {
        List<Double> visited = new ArrayList<>();
        new Marks(IntStream.range(0, 100_000).asDoubleStream())
                .visit(new TimeWindow(50_000, 20_000), 100, visited::add);
        assertThat(visited).hasSize(201).startsWith(50_000.0).endsWith(70_000.0);
    }

    @Test
    void onlyTheNewestWaitingJobRuns() {
        Deque<Runnable> worker = new ArrayDeque<>();
        List<Integer> results = new ArrayList<>();
        LatestJob<Integer> job = LatestJob.prompt(new Workers(worker::add, nanos -> Runnable::run), results::add);
        IntStream.range(0, 1000).forEach(i -> job.submit(() -> i));
        while (!worker.isEmpty()) {
            worker.remove().run();
        }
        assertThat(results).containsExactly(0, 999);
    }

    @Test
    void clocksShowHoursOnlyWhenThereAreAny() {
        assertThat(ClockText.ofMillis(59_999.6, 2)).isEqualTo("1:00.00");
        assertThat(ClockText.ofMillis(3_725_042, 3)).isEqualTo("1:02:05.042");
    }
}
