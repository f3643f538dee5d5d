package dev.rewound.ui.inspector.model;

import dev.rewound.open.Bookmarks;
import dev.rewound.replay.MatchTrace;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.shot.Axes;
import dev.rewound.ui.inspector.shot.StageLevel;
import dev.rewound.ui.inspector.source.LatestJob;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.table.ShotTableModel;
import dev.rewound.ui.stage.scene.LevelMesh;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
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
        void shotsJudged(OptionalInt openingShot);
    }

    /** The rows that the table shows early: enough to fill any window. */
    private static final int FIRST_ROWS = 100;

    private static final int SHOTS_OF_LONG_TRACE = 5000;

    private record Judged(JudgedShots shots, OptionalInt openingShot) {}

    public final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.WAITING);
    public final DoubleProperty progress = new SimpleDoubleProperty();
    /** Whether the trace is only the beginning of a file that is being read. */
    public final BooleanProperty partial = new SimpleBooleanProperty();

    public final StringProperty failure = new SimpleStringProperty("");
    public final ObjectProperty<JudgedShots> judged = new SimpleObjectProperty<>(JudgedShots.empty());
    public final ObjectProperty<Trace> trace =
            new SimpleObjectProperty<>(judged.get().trace());
    public final ObjectProperty<@Nullable TraceTotals> totals = new SimpleObjectProperty<>();
    /** All the matches of the source, and which of them {@link #trace} is. */
    public final ObjectProperty<List<Trace>> matches = new SimpleObjectProperty<>(List.of(trace.get()));

    public final IntegerProperty matchIndex = new SimpleIntegerProperty();

    /** The level's triangles, if it has any, once they are arranged for drawing. */
    public final ObjectProperty<@Nullable LevelMesh> mesh = new SimpleObjectProperty<>();

    /** Null while the causes are being looked for. */
    public final ObjectProperty<@Nullable LocatedFindings> findings = new SimpleObjectProperty<>();

    final ObjectProperty<Bookmarks> bookmarks = new SimpleObjectProperty<>(Bookmarks.NONE);
    public final ObjectProperty<@Nullable MatchTrace> savable = new SimpleObjectProperty<>();
    /** The newest of a later match, while the user is busy with this one. */
    public final ObjectProperty<TraceSource.@Nullable Delivery> waiting = new SimpleObjectProperty<>();

    private final Workers workers;
    private final ShotTableModel table;
    private final Listener listener;
    private @Nullable Work work;
    private @Nullable Analysis analysis;
    private TraceSource.@Nullable Delivery shown;
    private final LatestJob<Optional<LevelMesh>> meshing;
    private Trace levelSource = trace.get();
    private StageLevel level = StageLevel.of(levelSource);

    TraceState(Workers workers, ShotTableModel table, Listener listener) {
        this.table = table;
        this.workers = workers;
        this.listener = listener;
        meshing = LatestJob.prompt(workers, arranged -> mesh.set(arranged.orElse(null)));
    }

    public StageLevel level() {
        return level;
    }

    /** Starts no more work. */
    public void close() {
        work = null;
        analysis = null;
    }

    @Override
    public void progress(double fraction) {
        progress.set(fraction);
    }

    /** What the user has changed meanwhile is newer. */
    @Override
    public void bookmarks(Bookmarks stored) {
        bookmarks.set(stored.plus(bookmarks.get()));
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
    public void preview(TraceSource.Delivery beginning) {
        partial.set(true);
        show(beginning);
    }

    @Override
    public void deliver(TraceSource.Delivery delivery) {
        partial.set(false);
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

    /** Opens on the newest match, and goes on to one that is added unless the user is busy or on an earlier one. */
    private void show(TraceSource.Delivery delivery) {
        int last = delivery.matches().size() - 1;
        boolean onNewest = matchIndex.get() == matches.get().size() - 1 && !listener.mustWait(delivery);
        show(
                delivery,
                work == null || work.match != delivery.match() || onNewest ? last : Math.min(last, matchIndex.get()));
    }

    /** Does nothing for an index that no match has. */
    public void showMatch(int index) {
        if (shown != null
                && index != matchIndex.get()
                && index >= 0
                && index < matches.get().size()) {
            show(shown, index);
        }
    }

    private void show(TraceSource.Delivery delivery, int index) {
        Trace match = delivery.matches().get(index);
        boolean another = work == null || work.match != delivery.match() || index != matchIndex.get();
        shown = delivery;
        if (work == null || work.match != delivery.match()) {
            analysis = new Analysis();
            totals.set(null);
            findings.set(null);
        }
        if (work == null || another) {
            work = new Work(delivery.match());
            list(new Judged(JudgedShots.empty(), OptionalInt.empty()));
        }
        Work current = work;
        if (another || !StageLevel.holds(levelSource, match)) {
            changeLevel(match);
        }
        matches.set(delivery.matches());
        matchIndex.set(index);
        trace.set(match);
        savable.set(delivery.savable());
        listener.arrived(delivery, another);
        phase.set(Phase.READY);
        current.submit(match);
    }

    private void list(Judged result) {
        judged.set(result.shots());
        table.setRows(result.shots().rows(), result.shots().trace().span().fromMs());
        listener.shotsJudged(result.openingShot());
    }

    private void changeLevel(Trace match) {
        boolean sameObstacles = match.obstacles().equals(levelSource.obstacles())
                && Axes.of(match.header()).equals(Axes.of(levelSource.header()));
        levelSource = match;
        level = StageLevel.of(match);
        if (!sameObstacles) {
            boolean meshed = level.meshed();
            mesh.set(null);
            meshing.submit(() -> meshed ? Optional.of(StageLevel.triangles(match)) : Optional.empty());
        }
    }

    /** The jobs for one match. Once it is replaced, whatever they still bring is dropped. */
    private final class Work {
        final long match;

        private final LatestJob<Judged> judging =
                LatestJob.paced(workers, this::onJudged, TraceState.this::outOfMemory);

        private volatile @Nullable JudgedShots last;
        private boolean submitted;

        Work(long match) {
            this.match = match;
        }

        void submit(Trace newest) {
            if (!submitted && (partial.get() || newest.shots().size() >= SHOTS_OF_LONG_TRACE)) {
                LatestJob.prompt(workers, this::onFirstRows)
                        .submit(() -> JudgedShots.rows(
                                newest, 0, Math.min(FIRST_ROWS, newest.shots().size())));
            }
            submitted = true;
            if (!partial.get()) {
                judging.submit(() -> judge(newest));
            }
        }

        private Judged judge(Trace newest) {
            JudgedShots earlier = last;
            JudgedShots next = JudgedShots.of(newest, earlier);
            last = next;
            boolean first = earlier == null || earlier.rows().isEmpty();
            return new Judged(next, first ? OpeningShot.of(next) : OptionalInt.empty());
        }

        private void onFirstRows(List<ShotRow> rows) {
            if (this == work && judged.get().rows().isEmpty()) {
                table.setRows(rows, trace.get().span().fromMs());
            }
        }

        private void onJudged(Judged result) {
            if (this == work) {
                list(result);
                if (analysis != null) {
                    analysis.submit(matches.get());
                }
            }
        }
    }

    /** The totals and then the diagnosis of all the matches. Once they are replaced, whatever it still brings is dropped. */
    private final class Analysis {
        private final LatestJob<LocatedFindings> job =
                LatestJob.paced(workers, found -> publish(findings, found), TraceState.this::outOfMemory);
        private List<Trace> submitted = List.of();
        private volatile TotalsBuilder builder = new TotalsBuilder();

        void submit(List<Trace> newest) {
            if (newest.equals(submitted)) {
                return;
            }
            submitted = newest;
            job.submit(() -> {
                TotalsBuilder next = builder.continuing(newest);
                builder = next;
                TraceTotals sums = next.add(newest);
                workers.home(() -> publish(totals, sums));
                return next.diagnose();
            });
        }

        private <T> void publish(ObjectProperty<@Nullable T> property, T value) {
            if (this == analysis) {
                property.set(value);
            }
        }
    }

    private void outOfMemory() {
        fail(
                "There are too many shots to judge in the memory that Java may use; split the trace, or raise -Xmx in JAVA_TOOL_OPTIONS.");
    }
}
