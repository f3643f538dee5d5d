package dev.rewound.ui.inspector.model;

import dev.rewound.replay.MatchTrace;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.shot.StageLevel;
import dev.rewound.ui.inspector.source.LatestJob;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import java.util.OptionalInt;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The newest trace from a source, and what the workers have made of it so far. JavaFX thread. */
public final class TraceState implements TraceSource.Sink {
    public enum Phase {
        WAITING,
        READY,
        FAILED
    }

    interface Listener {
        /** Whether a trace that would replace the one on screen must wait until it is asked for. */
        boolean mustWait(TraceSource.Delivery delivery);

        /** A trace came; {@code another} if it replaces the last one instead of continuing it. */
        void arrived(TraceSource.Delivery delivery, boolean another);

        /** The shots were judged. The one to open on is given once. */
        void shotsJudged(JudgedShots shots, OptionalInt openingShot);
    }

    private record Judged(JudgedShots shots, OptionalInt openingShot) {}

    public final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.WAITING);
    public final DoubleProperty progress = new SimpleDoubleProperty();
    public final StringProperty failure = new SimpleStringProperty("");
    final ObjectProperty<JudgedShots> judged = new SimpleObjectProperty<>(JudgedShots.empty());
    final ObjectProperty<Trace> trace = new SimpleObjectProperty<>(judged.get().trace());
    final ObjectProperty<@Nullable TraceTotals> totals = new SimpleObjectProperty<>();
    public final ObjectProperty<@Nullable MatchTrace> savable = new SimpleObjectProperty<>();
    /** The newest of a later match, while the user is busy with this one. */
    public final ObjectProperty<TraceSource.@Nullable Delivery> waiting = new SimpleObjectProperty<>();

    private final Workers workers;
    private final Listener listener;
    private @Nullable Work work;
    private Trace levelSource = trace.get();
    private StageLevel level = StageLevel.of(levelSource);

    TraceState(Workers workers, Listener listener) {
        this.workers = workers;
        this.listener = listener;
    }

    public StageLevel level() {
        return level;
    }

    /** Starts no more work. */
    public void close() {
        work = null;
    }

    @Override
    public void progress(double fraction) {
        progress.set(fraction);
    }

    /** A trace that is on screen stays there, with the sentence over it. */
    @Override
    public void fail(String sentence) {
        failure.set(sentence);
        if (phase.get() != Phase.READY) {
            phase.set(Phase.FAILED);
        }
    }

    @Override
    public void deliver(TraceSource.Delivery delivery) {
        if (waiting.get() != null || (work != null && work.match != delivery.match() && listener.mustWait(delivery))) {
            waiting.set(delivery);
        } else {
            show(delivery);
        }
    }

    void showWaiting() {
        TraceSource.Delivery next = waiting.get();
        if (next != null) {
            waiting.set(null);
            show(next);
        }
    }

    private void show(TraceSource.Delivery delivery) {
        boolean another = work == null || work.match != delivery.match();
        if (work == null || another) {
            work = new Work(delivery.match());
            judged.set(JudgedShots.empty());
            listener.shotsJudged(judged.get(), OptionalInt.empty());
            totals.set(null);
        }
        Work current = work;
        if (another || !StageLevel.holds(levelSource, delivery.trace())) {
            levelSource = delivery.trace();
            level = StageLevel.of(levelSource);
        }
        trace.set(delivery.trace());
        savable.set(delivery.savable());
        listener.arrived(delivery, another);
        phase.set(Phase.READY);
        current.submit(delivery.trace());
    }

    /** The jobs for one match. Once it is replaced, whatever they still bring is dropped. */
    private final class Work {
        final long match;
        private final TraceTotals.Tally tally = new TraceTotals.Tally();
        private final LatestJob<Judged> judging = LatestJob.paced(workers, this::onJudged, this::outOfMemory);
        private final LatestJob<TraceTotals> analysing = LatestJob.paced(workers, this::analysed, this::outOfMemory);
        private volatile @Nullable JudgedShots last;

        Work(long match) {
            this.match = match;
        }

        void submit(Trace newest) {
            judging.submit(() -> {
                JudgedShots earlier = last;
                JudgedShots next = JudgedShots.of(newest, earlier);
                last = next;
                boolean first = earlier == null || earlier.rows().isEmpty();
                return new Judged(next, first ? OpeningShot.of(next) : OptionalInt.empty());
            });
        }

        private void onJudged(Judged result) {
            if (this == work) {
                Trace judgedTrace = result.shots().trace();
                judged.set(result.shots());
                listener.shotsJudged(result.shots(), result.openingShot());
                analysing.submit(() -> tally.of(judgedTrace));
            }
        }

        private void outOfMemory() {
            fail(
                    "There are too many shots to judge in the memory that Java may use; split the trace, or raise -Xmx in JAVA_TOOL_OPTIONS.");
        }

        private void analysed(TraceTotals result) {
            if (this == work) {
                totals.set(result);
            }
        }
    }
}
