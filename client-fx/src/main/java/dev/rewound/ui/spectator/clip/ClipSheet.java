package dev.rewound.ui.spectator.clip;

import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.replay.ReplayPlayer;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.spectator.model.MatchPlayback;
import dev.rewound.ui.theme.SaveDialog;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.controlsfx.control.RangeSlider;
import org.jspecify.annotations.Nullable;

/** Chooses a replay or a stretch of the match, and shows the progress of saving it. Closing it cancels. JavaFX thread. */
public final class ClipSheet extends Sheet {
    /** A stretch is chosen within this far of the picture, either way. */
    private static final double REACH_MS = 30_000;

    private static final double USUAL_MS = 6000;

    private final Workers workers;
    private final Consumer<String> notices;
    private final ObjectProperty<Boolean> ofReplay;
    private final ObjectProperty<@Nullable ClipExport> running = new SimpleObjectProperty<>();
    private final Optional<ReplayPlayer> replay;
    private final BroadcastModel source;
    private final RangeSlider stretch;

    public ClipSheet(BroadcastModel model, SaveDialog chooser, Workers workers, Consumer<String> notices) {
        super("Save a clip", "narrow");

        this.workers = workers;
        this.notices = notices;
        MatchPlayback playback = model.playback;
        double nowMs = playback.timeMs();
        // The next match may replace this one while the sheet is open.
        source = model.copyFrom(nowMs);
        replay = model.latestReplay();
        ofReplay =
                new SimpleObjectProperty<>(replay.isPresent() && (model.replay().isPresent() || playback.ended()));
        double fromMs = Math.max(playback.startMs(), nowMs - REACH_MS);
        stretch = Widgets.named(
                new RangeSlider(
                        fromMs,
                        Math.min(playback.endMs(), nowMs + REACH_MS),
                        Math.max(fromMs, nowMs - USUAL_MS),
                        nowMs),
                "clip-stretch",
                "Stretch to save");
        stretch.setBlockIncrement(500);
        ObservableValue<Boolean> busy = running.isNotNull();
        ProgressBar progress = Widgets.named(new ProgressBar(), "clip-progress", "Saving the clip");
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.progressProperty()
                .bind(running.flatMap(export -> export.progress).orElse(0));
        Label what = Widgets.wrapped(Widgets.label(Bindings.createStringBinding(
                this::describe, ofReplay, stretch.lowValueProperty(), stretch.highValueProperty())));
        VBox choices = Widgets.column(kinds(), Widgets.shownWhen(ofReplay.map(chosen -> !chosen), stretch), what);
        choices.disableProperty().bind(busy);
        add(choices, Widgets.shownWhen(busy, progress));
        Button save = addCancelAnd(
                "Save as GIF…", () -> chooser.show(this, "rewound-clip.gif").ifPresent(this::save));
        save.disableProperty().bind(busy);
        focusFirst(save);
        whenClosed(() -> Optional.ofNullable(running.get()).ifPresent(ClipExport::cancel));
    }

    private Node kinds() {
        return Widgets.segmented(List.of(true, false), ofReplay, isReplay -> {
            ToggleButton toggle = Widgets.withId(
                    isReplay ? "clip-of-replay" : "clip-of-match",
                    new ToggleButton(isReplay ? "The replay" : "A stretch of the match"));
            toggle.setDisable(isReplay && replay.isEmpty());
            return toggle;
        });
    }

    private String describe() {
        String what = ofReplay.get()
                ? replay.orElseThrow().caption().headline()
                : "From " + MatchPlayback.clock(stretch.getLowValue()) + " to "
                        + MatchPlayback.clock(stretch.getHighValue());
        return String.format(Locale.ROOT, "%s · %.1f s", what, lengthMs() / 1000);
    }

    private double lengthMs() {
        return ofReplay.get() ? replay.orElseThrow().lengthMs() : stretch.getHighValue() - stretch.getLowValue();
    }

    private void save(Path path) {
        BroadcastModel clip = source.copyFrom(stretch.getLowValue());
        if (ofReplay.get()) {
            clip.play(replay.orElseThrow().again());
        }
        ClipExport export = new ClipExport(clip, lengthMs(), getScene(), workers);
        running.set(export);
        export.start(path, outcome -> {
            close();
            notices.accept(outcome);
        });
    }
}
