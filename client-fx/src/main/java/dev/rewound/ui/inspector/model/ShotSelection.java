package dev.rewound.ui.inspector.model;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.trace.analysis.Sweep;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import dev.rewound.ui.inspector.shot.Cameras;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.Framing;
import dev.rewound.ui.inspector.shot.ShotTimeline;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.inspector.shot.WhatIfResult;
import dev.rewound.ui.inspector.timeline.Playhead;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The chosen shot, any other rewind being tried on it, and whether the playhead is still near it. JavaFX thread. */
public final class ShotSelection {
    /** How far the playhead may stray from the chosen shot before the stage returns to the whole match. */
    private static final double CLOSE_UP_MS = 700;

    private final ObjectProperty<@Nullable ChosenShot> chosen = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable WhatIfResult> whatIf = new SimpleObjectProperty<>();
    private final BooleanProperty closeUp = new SimpleBooleanProperty();
    private final TraceState state;
    private final Playhead playhead;
    private final Cameras cameras;

    ShotSelection(TraceState state, Playhead playhead, Cameras cameras) {
        this.state = state;
        this.playhead = playhead;
        this.cameras = cameras;
        state.findings.subscribe((before, now) -> restudy());
        playhead.timeMs().subscribe((before, now) -> checkCloseUp());
        playhead.live().subscribe(live -> {
            if (live) {
                dismiss();
            }
        });
    }

    public ReadOnlyObjectProperty<@Nullable ChosenShot> shot() {
        return chosen;
    }

    public ReadOnlyObjectProperty<@Nullable WhatIfResult> whatIf() {
        return whatIf;
    }

    /** Whether the stage shows the chosen shot, and not the match at large. */
    public ReadOnlyBooleanProperty closeUp() {
        return closeUp;
    }

    public Optional<ShotTimeline> times() {
        return Optional.ofNullable(chosen.get()).map(ChosenShot::times);
    }

    /** Stops at a shot and frames it. */
    void choose(int index) {
        whatIf.set(null);
        playhead.pause();
        chosen.set(study(index));
        reframe();
    }

    private ChosenShot study(int index) {
        LocatedFindings found = state.findings.get();
        return ChosenShot.of(state.trace.get(), index, found == null ? Diagnosis.NONE : found.diagnosis());
    }

    /** More is known of the same shot; the camera and the playhead stay. */
    void restudy() {
        ChosenShot shot = chosen.get();
        if (shot != null && shot.index() < state.trace.get().shots().size()) {
            chosen.set(study(shot.index()));
        }
    }

    /** Keeps the shot, the camera and the playhead in a trace that has replaced the shot's own, if it is there. */
    boolean carryOver() {
        ChosenShot shot = chosen.get();
        int index = shot == null ? -1 : Iterables.indexOf(state.trace.get().shots(), other -> same(other, shot.shot()));
        if (index >= 0) {
            chosen.set(study(index));
        }
        return index >= 0;
    }

    /** Ids alone repeat from match to match. */
    private static boolean same(Shot one, Shot other) {
        return one.id().equals(other.id())
                && Objects.equals(one.timing().receivedMs(), other.timing().receivedMs());
    }

    public void reframe() {
        ChosenShot shot = chosen.get();
        if (shot == null) {
            cameras.survey(state.level());
            return;
        }
        playhead.pause();
        playhead.seek(shot.shownMs().orElse(playhead.timeMs().get()));
        cameras.followed.set(shot.shot().shooter());
        cameras.frame(Framing.of(shot.placements().values(), shot.ray(), state.level()));
        checkCloseUp();
    }

    public void dismiss() {
        closeUp.set(false);
        whatIf.set(null);
        chosen.set(null);
        if (cameras.viewpoint.get().needsShot()) {
            cameras.viewpoint.set(Viewpoint.ORBIT);
        }
    }

    private void checkCloseUp() {
        ChosenShot shot = chosen.get();
        closeUp.set(shot != null
                && shot.during()
                        .map(span -> new Span(span.fromMs() - CLOSE_UP_MS, span.toMs() + CLOSE_UP_MS))
                        // A shot on another clock than the poses may lie where the playhead cannot go.
                        .filter(span -> span.toMs() >= playhead.startMs()
                                && span.fromMs() <= playhead.endMs().get())
                        .map(span -> span.contains(playhead.timeMs().get()))
                        .orElse(true));
    }

    public void tryRewind(double rewindMs) {
        ChosenShot shot = chosen.get();
        if (shot != null && shot.times() != null) {
            Sweep sweep = shot.times().sweep();
            if (!closeUp.get()) {
                reframe();
            }
            whatIf.set(WhatIfResult.of(shot.study(), sweep, Doubles.constrainToRange(rewindMs, 0, sweep.limitMs())));
        }
    }

    void nudgeRewind(double byMs) {
        WhatIfResult tried = whatIf.get();
        times().ifPresent(times -> tryRewind((tried == null ? times.usualRewindMs() : tried.rewindMs()) + byMs));
    }

    public void endWhatIf() {
        whatIf.set(null);
    }
}
