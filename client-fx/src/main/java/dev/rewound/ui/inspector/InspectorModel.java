package dev.rewound.ui.inspector;

import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** The inspector's view model: it joins the trace, the playhead, the table and the chosen shot. JavaFX thread. */
final class InspectorModel {

    private static final double USUAL_FRAME_MS = 1000.0 / 60;

    final Playback playback = new Playback();
    final TimelineModel timeline = new TimelineModel(playback);
    final Cameras cameras = new Cameras();
    final ShotList shots;
    final TraceState state;
    final Choice choice;
    final ObservableSet<Layer> layers = FXCollections.observableSet(EnumSet.allOf(Layer.class));
    final BooleanProperty summaryShown = new SimpleBooleanProperty();
    final BooleanProperty sidebarShown = new SimpleBooleanProperty(true);
    final BooleanProperty scoresShown = new SimpleBooleanProperty();

    private final Source.Opening opening;

    InspectorModel(Source.Opening opening, Workers workers) {
        this.opening = opening;
        shots = new ShotList(workers);
        state = new TraceState(workers, new TraceState.Listener() {
            @Override
            public boolean mustWait(Source.Delivery delivery) {
                return opening != Source.Opening.TELLING_SHOT
                        && delivery.whole()
                        && (choice.closeUp().get() || summaryShown.get() || !playback.atEnd())
                        && choice.indexIn(delivery.trace()).isEmpty();
            }

            @Override
            public void arrived(Source.Delivery delivery, boolean another) {
                onTrace(delivery, another);
            }

            @Override
            public void catalogued(Catalogue catalogue, OptionalInt telling) {
                onCatalogue(catalogue, telling);
            }
        });
        choice = new Choice(state, playback, cameras);
        sidebarShown.set(opening != Source.Opening.LIVE);
        scoresShown.set(opening == Source.Opening.LIVE);

        cameras.viewpoint.subscribe(view -> {
            if (view == Viewpoint.FOLLOW && cameras.followed.get() == null) {
                followNext();
            }
        });
    }

    ReadOnlyObjectProperty<Trace> trace() {
        return state.trace;
    }

    ReadOnlyObjectProperty<Catalogue> catalogue() {
        return state.catalogue;
    }

    ReadOnlyObjectProperty<@Nullable Findings> findings() {
        return state.findings;
    }

    /** What to say in place of an empty table. */
    ObservableValue<String> whyNoRows() {
        return Bindings.createStringBinding(
                () -> {
                    int count = state.trace.get().shots().size();
                    return count == 0
                            ? "No shots yet"
                            : shots.listing().get().total() == 0
                                    ? "Judging " + Words.count(count, "shot") + "…"
                                    : "No shot matches";
                },
                state.trace,
                shots.listing());
    }

    ObservableValue<String> diagnosis() {
        return state.findings
                .map(findings -> String.join(" ", findings.diagnosis().sentences()))
                .orElse("Looking for the cause of the disputes…");
    }

    private void onTrace(Source.Delivery delivery, boolean another) {
        Trace trace = delivery.trace();

        playback.setExtent(trace.span().fromMs(), trace.span().toMs(), delivery.growing());
        timeline.extentChanged();
        if (!another) {
            return;
        }
        timeline.fit();
        if (opening == Source.Opening.LAST_SHOT && delivery.whole() && choice.carryOver()) {
            return;
        }
        choice.dismiss();
        cameras.survey(state.level());
        playback.seek(trace.span().fromMs());
        if (delivery.ownShot() >= 0) {
            choose(delivery.ownShot());
        } else if (opening == Source.Opening.LIVE) {
            playback.goLive();
        }
    }

    private void onCatalogue(Catalogue catalogue, OptionalInt telling) {
        shots.setRows(catalogue.rows());
        ChosenShot shot = choice.shot().get();
        if (shot != null && !Catalogue.verdictsHold(shot.study().trace(), state.trace.get())) {
            choice.restudy();
        } else if (shot == null
                && opening != Source.Opening.LIVE
                && playback.timeMs().get() == playback.startMs()) {
            telling.ifPresent(choice::choose);
        }
    }

    void choose(int index) {
        summaryShown.set(false);
        choice.choose(index);
    }

    void chooseNext(int direction) {
        ChosenShot shot = choice.shot().get();
        shots.neighbour(
                        shot != null && choice.closeUp().get() ? shot.index() : -1,
                        playback.timeMs().get(),
                        direction)
                .ifPresent(row -> choose(row.index()));
    }

    void toggle(Layer layer) {
        if (!layers.remove(layer)) {
            layers.add(layer);
        }
    }

    void stepFrame(int direction) {
        double snapshotMs = state.trace.get().header().snapshotMs();
        playback.step(direction, snapshotMs > 0 ? snapshotMs : USUAL_FRAME_MS);
    }

    void skip(double byMs) {
        playback.seek(playback.timeMs().get() + byMs);
    }

    void goLive() {
        if (state.waiting.get() != null) {
            summaryShown.set(false);
            state.showWaiting();
        } else if (playback.growing().get()) {
            playback.goLive();
        } else {
            playback.seek(playback.endMs().get());
        }
    }

    void followNext() {
        List<String> players =
                state.catalogue.get().lanes().stream().map(Lane::actor).toList();
        if (!players.isEmpty()) {
            int current = cameras.followed.get() == null ? -1 : players.indexOf(cameras.followed.get());
            boolean stay = current >= 0 && cameras.viewpoint.get() != Viewpoint.FOLLOW;
            cameras.follow(players.get(stay ? current : (current + 1) % players.size()));
        }
    }
}
