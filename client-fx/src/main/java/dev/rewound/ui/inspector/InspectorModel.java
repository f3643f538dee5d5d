package dev.rewound.ui.inspector;

import dev.rewound.trace.Span;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Sweep;
import dev.rewound.trace.analysis.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** The inspector's view model: which shot is chosen in the trace, and what is shown of it. JavaFX thread. */
final class InspectorModel {
    /** How far the playhead may stray from the chosen shot before the picture lets go of it. */
    private static final double CLOSE_UP_MS = 700;

    private static final double USUAL_FRAME_MS = 1000.0 / 60;

    final Playback playback = new Playback();
    final TimelineModel timeline = new TimelineModel(playback);
    final Cameras cameras = new Cameras();
    final ShotList shots;
    final TraceState state;
    final ObservableSet<Layer> layers = FXCollections.observableSet(EnumSet.allOf(Layer.class));
    final BooleanProperty summaryShown = new SimpleBooleanProperty();
    final BooleanProperty sidebarShown = new SimpleBooleanProperty(true);
    final BooleanProperty scoresShown = new SimpleBooleanProperty();

    private final Source.Opening opening;
    private final ObjectProperty<@Nullable ChosenShot> chosen = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Trial> trial = new SimpleObjectProperty<>();
    private final BooleanProperty closeUp = new SimpleBooleanProperty();
    private Level level;
    private Trace levelled;

    InspectorModel(Source.Opening opening, Workers workers) {
        this.opening = opening;
        shots = new ShotList(workers);
        state = new TraceState(workers, new TraceState.Listener() {
            @Override
            public void arrived(Source.Delivery delivery, boolean another) {
                onTrace(delivery, another);
            }

            @Override
            public void catalogued(Catalogue catalogue, OptionalInt telling) {
                onCatalogue(catalogue, telling);
            }
        });
        levelled = state.trace.get();
        level = Level.of(levelled);
        sidebarShown.set(opening != Source.Opening.LIVE);
        scoresShown.set(opening == Source.Opening.LIVE);
        state.findings.map(findings -> findings.diagnosis().serverFormula()).subscribe((before, now) -> restudy());
        playback.timeMs().subscribe((before, now) -> checkCloseUp());
        cameras.viewpoint.subscribe(view -> {
            if (view == Viewpoint.FOLLOW && cameras.followed.get() == null) {
                followNext();
            }
        });
        playback.live().subscribe(live -> {
            if (live) {
                dismiss();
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

    ReadOnlyObjectProperty<@Nullable ChosenShot> chosen() {
        return chosen;
    }

    ReadOnlyObjectProperty<@Nullable Trial> trial() {
        return trial;
    }

    /** Whether the stage shows the chosen shot, and not the match at large. */
    ReadOnlyBooleanProperty closeUp() {
        return closeUp;
    }

    Optional<ShotClock> times() {
        return Optional.ofNullable(chosen.get()).map(ChosenShot::times);
    }

    Level level() {
        return level;
    }

    private void onTrace(Source.Delivery delivery, boolean another) {
        Trace trace = delivery.trace();
        if (another || !Level.holds(levelled, trace)) {
            levelled = trace;
            level = Level.of(trace);
        }
        playback.setExtent(trace.span().fromMs(), trace.span().toMs(), delivery.growing());
        timeline.extentChanged();
        if (!another) {
            return;
        }
        dismiss();
        timeline.fit();
        cameras.survey(level);
        playback.seek(trace.span().fromMs());
        if (delivery.ownShot() >= 0) {
            choose(delivery.ownShot());
        } else if (opening == Source.Opening.LIVE) {
            playback.goLive();
        }
    }

    private void onCatalogue(Catalogue catalogue, OptionalInt telling) {
        shots.setRows(catalogue.rows());
        ChosenShot shot = chosen.get();
        if (shot != null && !Catalogue.verdictsHold(shot.study().trace(), state.trace.get())) {
            restudy();
        } else if (shot == null
                && opening != Source.Opening.LIVE
                && playback.timeMs().get() == playback.startMs()) {
            telling.ifPresent(this::choose);
        }
    }

    /** Stops at a shot's arrival and frames it. */
    void choose(int index) {
        trial.set(null);
        playback.pause();
        chosen.set(study(index));
        summaryShown.set(false);
        reframe();
    }

    private ChosenShot study(int index) {
        Findings findings = state.findings.get();
        return ChosenShot.of(
                state.trace.get(),
                index,
                findings == null ? null : findings.diagnosis().serverFormula());
    }

    /** More is known of the same shot; the camera and the playhead stay. */
    private void restudy() {
        ChosenShot shot = chosen.get();
        if (shot != null && shot.index() < state.trace.get().shots().size()) {
            chosen.set(study(shot.index()));
        }
    }

    void reframe() {
        ChosenShot shot = chosen.get();
        if (shot == null) {
            cameras.survey(level);
            return;
        }
        playback.pause();
        playback.seek(shot.arrivalMs().orElse(playback.timeMs().get()));
        cameras.followed.set(shot.shot().shooter());
        cameras.frame(Framing.of(shot.looks().values(), shot.ray(), level));
        checkCloseUp();
    }

    private void dismiss() {
        closeUp.set(false);
        trial.set(null);
        chosen.set(null);
        if (cameras.viewpoint.get().needsShot()) {
            cameras.viewpoint.set(Viewpoint.ORBIT);
        }
    }

    private void checkCloseUp() {
        ChosenShot shot = chosen.get();
        Double arrivalMs = shot == null ? null : shot.arrivalMs().orElse(null);
        if (shot == null || arrivalMs == null) {
            closeUp.set(shot != null);
            return;
        }
        double seenMs = arrivalMs
                - Math.max(0, Objects.requireNonNullElse(shot.study().review().rewindMs(), 0.0));
        closeUp.set(new Span(seenMs - CLOSE_UP_MS, arrivalMs + CLOSE_UP_MS)
                .contains(playback.timeMs().get()));
    }

    void chooseNext(int direction) {
        ChosenShot shot = chosen.get();
        shots.neighbour(
                        shot != null && closeUp.get() ? shot.index() : -1,
                        playback.timeMs().get(),
                        direction)
                .ifPresent(row -> choose(row.index()));
    }

    void toggle(Layer layer) {
        if (!layers.remove(layer)) {
            layers.add(layer);
        }
    }

    void tryRewind(double rewindMs) {
        ChosenShot shot = chosen.get();
        if (shot != null && shot.times() != null) {
            Sweep sweep = shot.times().sweep();
            if (!closeUp.get()) {
                reframe();
            }
            trial.set(Trial.of(shot.study(), sweep, Math.max(0, Math.min(sweep.limitMs(), rewindMs))));
        }
    }

    void nudgeRewind(double byMs) {
        Trial tried = trial.get();
        times().ifPresent(times -> tryRewind((tried == null ? times.usualRewindMs() : tried.rewindMs()) + byMs));
    }

    void endTrial() {
        trial.set(null);
    }

    void stepFrame(int direction) {
        double snapshotMs = state.trace.get().header().snapshotMs();
        playback.step(direction, snapshotMs > 0 ? snapshotMs : USUAL_FRAME_MS);
    }

    void skip(double byMs) {
        playback.seek(playback.timeMs().get() + byMs);
    }

    void goLive() {
        if (playback.growing().get()) {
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
