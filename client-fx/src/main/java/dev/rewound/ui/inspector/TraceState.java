package dev.rewound.ui.inspector;

import dev.rewound.recording.MatchTrace;
import dev.rewound.trace.Trace;
import java.util.OptionalInt;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The newest trace from a source, and what the workers have made of it so far. JavaFX thread. */
final class TraceState implements Source.Sink {
    enum Phase {
        WAITING,
        READY,
        FAILED
    }

    interface Listener {
        /** Whether a trace that would replace the one on screen must wait until it is asked for. */
        boolean mustWait(Source.Delivery delivery);

        /** A trace came; {@code another} if it replaces the last one instead of continuing it. */
        void arrived(Source.Delivery delivery, boolean another);

        /** The shots were judged. The one to open on is given once. */
        void catalogued(Catalogue catalogue, OptionalInt telling);
    }

    private record Judged(Catalogue catalogue, OptionalInt telling) {}

    final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.WAITING);
    final DoubleProperty progress = new SimpleDoubleProperty();
    final StringProperty failure = new SimpleStringProperty("");
    final ObjectProperty<Catalogue> catalogue = new SimpleObjectProperty<>(Catalogue.empty());
    final ObjectProperty<Trace> trace =
            new SimpleObjectProperty<>(catalogue.get().trace());
    final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable MatchTrace> savable = new SimpleObjectProperty<>();
    /** The newest of a later match, while the user is busy with this one. */
    final ObjectProperty<Source.@Nullable Delivery> waiting = new SimpleObjectProperty<>();

    private final Workers workers;
    private final Listener listener;
    private @Nullable Work work;
    private Trace levelled = trace.get();
    private Level level = Level.of(levelled);

    TraceState(Workers workers, Listener listener) {
        this.workers = workers;
        this.listener = listener;
    }

    Level level() {
        return level;
    }

    /** Starts no more work. */
    void close() {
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
    public void deliver(Source.Delivery delivery) {
        if (waiting.get() != null || (work != null && work.match != delivery.match() && listener.mustWait(delivery))) {
            waiting.set(delivery);
        } else {
            show(delivery);
        }
    }

    void showWaiting() {
        Source.Delivery next = waiting.get();
        if (next != null) {
            waiting.set(null);
            show(next);
        }
    }

    private void show(Source.Delivery delivery) {
        boolean another = work == null || work.match != delivery.match();
        if (work == null || another) {
            work = new Work(delivery.match());
            catalogue.set(Catalogue.empty());
            listener.catalogued(catalogue.get(), OptionalInt.empty());
            findings.set(null);
        }
        Work current = work;
        if (another || !Level.holds(levelled, delivery.trace())) {
            levelled = delivery.trace();
            level = Level.of(levelled);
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
        private final Findings.Tally tally = new Findings.Tally();
        private final LatestJob<Judged> judging = LatestJob.paced(workers, this::judged, this::outOfMemory);
        private final LatestJob<Findings> analysing = LatestJob.paced(workers, this::analysed, this::outOfMemory);
        private volatile @Nullable Catalogue last;

        Work(long match) {
            this.match = match;
        }

        void submit(Trace newest) {
            judging.submit(() -> {
                Catalogue earlier = last;
                Catalogue next = Catalogue.of(newest, earlier);
                last = next;
                boolean first = earlier == null || earlier.rows().isEmpty();
                return new Judged(next, first ? TellingShot.of(next) : OptionalInt.empty());
            });
        }

        private void judged(Judged judged) {
            if (this == work) {
                Trace judgedTrace = judged.catalogue().trace();
                catalogue.set(judged.catalogue());
                listener.catalogued(judged.catalogue(), judged.telling());
                analysing.submit(() -> tally.of(judgedTrace));
            }
        }

        private void outOfMemory() {
            fail(
                    "There are too many shots to judge in the memory that Java may use; split the trace, or raise -Xmx in JAVA_TOOL_OPTIONS.");
        }

        private void analysed(Findings result) {
            if (this == work) {
                findings.set(result);
            }
        }
    }
}
