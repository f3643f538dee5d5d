package dev.rewound.ui.match;

import dev.rewound.ui.scores.ResultsView;
import dev.rewound.ui.scores.Scoreboard;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbyState;
import java.util.List;
import java.util.function.IntSupplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The scoreboard while it is asked for, and the results once the match is over. For the JavaFX thread. */
final class ScorePanels {
    private static final PseudoClass COVERED = PseudoClass.getPseudoClass("covered");
    private static final int SCORE_ROWS = 22;
    private static final int MOST_RESULT_ROWS = 16;

    private ScorePanels() {}

    static void addTo(Hud hud, MatchViewModel model, BooleanExpression asked, IntSupplier ownSeat) {
        BooleanBinding detailed = Bindings.createBooleanBinding(
                () -> model.over.get() && fitsInDetail(model.lobby.get()), model.over, model.lobby);
        ResultsView results = new ResultsView();
        hud.pin(Widgets.shownWhen(detailed, Widgets.styled(new StackPane(results), "panel")), Pos.CENTER);
        Scoreboard board = new Scoreboard(SCORE_ROWS);
        Label title = Widgets.withId("scores-title", Widgets.label("", "heading"));
        // A full board covers the timers.
        Label time = Widgets.literal(Widgets.label(
                model.timers.map(readings -> readings.isEmpty()
                        ? ""
                        : readings.get(0).name() + " " + readings.get(0).digits()),
                "muted"));
        VBox panel = Widgets.shownWhen(
                asked.or(model.over).and(detailed.not()),
                Widgets.styled(new VBox(Widgets.row(title, Widgets.spacer(), time), board), "panel", "results"));
        Runnable refresh = () -> {
            if (detailed.get()) {
                results.show(model.lobby.get().getResult(), ownSeat.getAsInt());
            } else if (panel.isVisible()) {
                var seats = model.lobby.get().getSeatsList();
                title.setText(model.over.get() ? MatchText.winner(model.lobby.get(), ownSeat.getAsInt()) : "Scores");
                panel.pseudoClassStateChanged(Hud.ALERT, model.over.get());
                board.show(seats, ownSeat.getAsInt());
            }
            hud.pseudoClassStateChanged(COVERED, panel.isVisible() && board.crowded() && !model.chatting.get());
        };
        List.of(model.lobby, model.over, model.chatting, panel.visibleProperty())
                .forEach(value -> value.addListener((property, before, after) -> refresh.run()));
        hud.pin(panel, Pos.CENTER);
    }

    /** Whether the server has sent this match's result, and it fits the smallest window. The lobby shows one of any size. */
    private static boolean fitsInDetail(LobbyState lobby) {
        return lobby.getResult().getWorld().equals(lobby.getWorld())
                && lobby.getResult().getPlayersCount() <= MOST_RESULT_ROWS;
    }
}
