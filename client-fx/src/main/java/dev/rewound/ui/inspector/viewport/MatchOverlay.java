package dev.rewound.ui.inspector.viewport;

import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.ScoresAtPlayhead;
import dev.rewound.ui.scores.KillFeed;
import dev.rewound.ui.scores.Scoreboard;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The timers, the scoreboard and the kill feed over the stage, while the match is shown at large. */
final class MatchOverlay extends StackPane {
    /** More would cover the match. */
    private static final int MOST_SCORE_ROWS = 16;

    private final HBox timers = Widgets.styled(new HBox(), "timers");
    private final Scoreboard scores = Widgets.styled(new Scoreboard(MOST_SCORE_ROWS), "glass");
    private final KillFeed feed = new KillFeed();
    private final InspectorModel model;
    private @Nullable ScoresAtPlayhead shown;

    MatchOverlay(InspectorModel model) {
        this.model = model;
        getStyleClass().add("match-overlay");
        setMouseTransparent(true);
        setMinSize(0, 0);
        visibleProperty().bind(model.selection.closeUp().not());
        scores.setId("scores");
        VBox right = Widgets.styled(new VBox(timers, feed), "corner");
        right.setAlignment(Pos.TOP_RIGHT);
        right.setFillWidth(false);
        feed.setAlignment(Pos.TOP_RIGHT);
        scores.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(scores, Pos.TOP_LEFT);
        getChildren().addAll(scores, right);
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        ScoresAtPlayhead atPlayhead = ScoresAtPlayhead.at(
                model.trace().get(),
                model.judged().get().lanes(),
                model.playhead.timeMs().get(),
                model.cameras.followed.get());
        scores.setVisible(model.scoresShown.get()
                && model.trace().get().ownMatch()
                && !atPlayhead.seats().isEmpty());
        ScoresAtPlayhead visible = scores.isVisible()
                ? atPlayhead
                : new ScoresAtPlayhead(List.of(), 0, atPlayhead.timers(), atPlayhead.kills());
        if (!visible.equals(shown)) {
            shown = visible;
            show(visible);
            // This runs in layout, after the frame's styling, so a new row would otherwise be missing for a frame.
            applyCss();
        }
    }

    private void show(ScoresAtPlayhead atPlayhead) {
        scores.showBest(atPlayhead.seats(), atPlayhead.followedSeat());
        feed.show(atPlayhead.kills());
        if (timers.getChildren().size() != atPlayhead.timers().size()) {
            timers.getChildren()
                    .setAll(atPlayhead.timers().stream()
                            .map(reading -> new TimerFace())
                            .toList());
        }
        for (int i = 0; i < atPlayhead.timers().size(); i++) {
            ((TimerFace) timers.getChildren().get(i)).show(atPlayhead.timers().get(i));
        }
    }
}
