package dev.rewound.ui.inspector.model;

import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.probe.Ruler;
import dev.rewound.ui.inspector.shot.Cameras;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.inspector.table.ShotTableModel;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.inspector.timeline.Playhead;
import dev.rewound.ui.inspector.timeline.TimelineModel;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;

/** The inspector's view model: it joins the trace, the playhead, the table and the chosen shot. JavaFX thread. */
public final class InspectorModel {

    private static final double USUAL_FRAME_MS = 1000.0 / 60;

    public final Playhead playhead = new Playhead();
    public final TimelineModel timeline = new TimelineModel(playhead);
    public final Cameras cameras = new Cameras();
    public final Ruler ruler = new Ruler();
    /** Which of the target's hitboxes the keyboard has stepped to, or -1. */
    public final IntegerProperty steppedHitbox = new SimpleIntegerProperty(-1);

    public final ShotTableModel shots;
    public final TraceState state;
    public final ShotSelection selection;
    public final ShotBookmarks bookmarks;
    public final FindingSelection findings;
    public final ObservableSet<Layer> layers = FXCollections.observableSet(EnumSet.allOf(Layer.class));
    public final BooleanProperty summaryShown = new SimpleBooleanProperty();
    public final BooleanProperty detailsShown = new SimpleBooleanProperty();
    public final BooleanProperty sidebarShown = new SimpleBooleanProperty(true);

    /** Whether the match is shown as a broadcast, in the inspector's place. */
    public final BooleanProperty watching = new SimpleBooleanProperty();

    private final TraceSource.Opening opening;

    /** Whether the user chose the shot, and the inspector did not just open on it. */
    private boolean chosenByUser;

    public InspectorModel(TraceSource.Opening opening, Workers workers) {
        this.opening = opening;
        shots = new ShotTableModel(workers);
        state = new TraceState(workers, shots, new TraceState.Listener() {
            @Override
            public boolean mustWait(TraceSource.Delivery delivery) {
                if (opening == TraceSource.Opening.CLEAREST_SHOT) {
                    return chosenByUser && selection.closeUp().get() && !summaryShown.get();
                }
                return delivery.laterMatch() && (selection.closeUp().get() || summaryShown.get() || !playhead.atEnd());
            }

            @Override
            public void arrived(TraceSource.Delivery delivery, boolean another) {
                onTrace(delivery, another);
            }

            @Override
            public void shotsJudged(OptionalInt openingShot) {
                onShotsJudged(openingShot);
            }
        });
        selection = new ShotSelection(state, playhead, cameras);
        bookmarks = new ShotBookmarks(state, shots, workers);
        findings = new FindingSelection(state, shots, index -> {
            choose(index);
            sidebarShown.set(true);
        });
        selection.shot().map(ChosenShot::index).subscribe((before, now) -> {
            ruler.clear();
            steppedHitbox.set(-1);
        });

        cameras.viewpoint.subscribe(view -> {
            if (view == Viewpoint.FOLLOW && cameras.followed.get() == null) {
                followNext();
            }
        });
    }

    /** Why reading stopped, if it did, and then what is wrong with the trace. */
    public ObservableValue<List<String>> warnings() {
        return Bindings.createObjectBinding(
                () -> Stream.concat(Stream.of(state.failure.get(), bookmarks.fault.get()), traceWarnings().stream())
                        .filter(sentence -> !sentence.isEmpty())
                        .toList(),
                state.failure,
                bookmarks.fault,
                state.matches,
                state.totals);
    }

    private List<String> traceWarnings() {
        TraceTotals totals = state.totals.get();
        return totals != null ? totals.warnings() : new Playtest(state.matches.get(), 0).warnings();
    }

    /** What to say in place of an empty table. */
    public ObservableValue<String> whyNoRows() {
        return Bindings.createStringBinding(this::noRowsText, state.trace, shots.listing());
    }

    private String noRowsText() {
        int count = state.trace.get().shots().size();
        if (count == 0) {
            return "No shots yet";
        }
        boolean judging =
                shots.listing().get().total() == 0 || state.judged.get().rows().isEmpty();
        return judging ? "Judging " + Words.count(count, "shot") + "…" : "No shot matches";
    }

    private void onTrace(TraceSource.Delivery delivery, boolean another) {
        Trace trace = state.trace.get();
        boolean wasLive = playhead.live().get();

        playhead.setExtent(
                trace.span().fromMs(),
                trace.span().toMs(),
                delivery.growing()
                        && state.matchIndex.get() == delivery.matches().size() - 1);
        timeline.extentChanged();
        if (!another) {
            return;
        }
        timeline.fit();
        bookmarks.enterMatch();
        if (state.phase.get() != TraceState.Phase.READY) {
            summaryShown.set(!trace.ownMatch());
        }
        chosenByUser = false;
        if (opening == TraceSource.Opening.LAST_SHOT && delivery.savable() != null && selection.carryOver()) {
            return;
        }
        selection.dismiss();
        cameras.enter(state.level());
        playhead.seek(trace.span().fromMs());
        if (delivery.ownShot() >= 0) {
            choose(delivery.ownShot());
        } else if (wasLive || opening == TraceSource.Opening.LIVE) {
            playhead.goLive();
        }
    }

    private void onShotsJudged(OptionalInt openingShot) {
        ChosenShot shot = selection.shot().get();
        if (shot != null && !JudgedShots.verdictsHold(shot.study().trace(), state.trace.get())) {
            selection.restudy();
        } else if (shot == null
                && opening != TraceSource.Opening.LIVE
                && !playhead.playing().get()
                && playhead.timeMs().get() == playhead.startMs()) {
            openingShot.ifPresent(selection::choose);
        }
    }

    public void choose(int index) {
        chosenByUser = true;
        summaryShown.set(false);
        selection.choose(index);
    }

    void chooseNext(int direction) {
        // The shot that the trace was opened on has not been seen yet.
        ChosenShot shot = selection.shot().get();
        if (summaryShown.get()
                && !chosenByUser
                && shot != null
                && shots.listing().get().positionOf(shot.index()) >= 0) {
            choose(shot.index());
            return;
        }
        shots.neighbour(
                        shot != null && selection.closeUp().get() ? shot.index() : -1,
                        playhead.timeMs().get(),
                        direction)
                .ifPresent(row -> choose(row.index()));
    }

    public void toggle(Layer layer) {
        if (!layers.remove(layer)) {
            layers.add(layer);
        }
    }

    public void stepFrame(int direction) {
        double snapshotMs = state.trace.get().header().snapshotMs();
        playhead.step(direction, snapshotMs > 0 ? snapshotMs : USUAL_FRAME_MS);
    }

    void skip(double byMs) {
        playhead.seek(playhead.timeMs().get() + byMs);
    }

    public void goLive() {
        if (state.waiting.get() != null) {
            summaryShown.set(false);
            state.showWaiting();
        } else if (playhead.growing().get()) {
            playhead.goLive();
        } else {
            playhead.seek(playhead.endMs().get());
        }
    }

    /** Whether the trace is all of a Rewound match, and not another game's or one player's part. */
    public boolean canWatch() {
        return state.trace.get().ownMatch()
                && state.trace.get().hasPoses()
                && !state.partial.get()
                && (opening != TraceSource.Opening.LAST_SHOT || state.savable.get() != null);
    }

    void followNext() {
        List<String> players =
                state.judged.get().lanes().stream().map(Lane::actor).toList();
        if (!players.isEmpty()) {
            int current = cameras.followed.get() == null ? -1 : players.indexOf(cameras.followed.get());
            boolean stay = current >= 0 && cameras.viewpoint.get() != Viewpoint.FOLLOW;
            cameras.follow(players.get(stay ? current : (current + 1) % players.size()));
        }
    }
}
