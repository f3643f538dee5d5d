package dev.rewound.ui.scores;

import com.google.common.collect.Lists;
import dev.rewound.protocol.Team;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.PlayerResult;
import dev.rewound.v1.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Who won a match, and each player's figures: team by team, or in two columns if there are many. For the JavaFX thread. */
public final class ResultsView extends VBox {
    private static final int MOST_IN_ONE_COLUMN = 8;

    private final Label title = Widgets.withId("winner", Widgets.label("", "display"));
    private final GridPane tables = Widgets.styled(new GridPane(), "tables");
    private @Nullable MatchResult shown;

    public ResultsView() {
        Theme.addStylesheet(Widgets.styled(this, "results-view"), ResultsView.class, "scores.css");
        getChildren().addAll(title, tables);
    }

    /** Marks the row of {@code ownSeat}, if there is one. */
    public void show(MatchResult result, int ownSeat) {
        if (result.equals(shown)) {
            return;
        }
        shown = result;
        title.setText(ResultText.winner(result, ownSeat));
        List<PlayerResult> players = result.getPlayersList();
        List<ScoreTable> parts = new ArrayList<>();
        for (Team team : Team.first(result.getTeamKillsCount())) {
            Label score = TeamColors.chip(team, team.label() + "  " + result.getTeamKills(team.number() - 1));
            parts.add(table(
                    score,
                    players.stream()
                            .filter(player -> player.getSeat().getTeam() == team.number())
                            .toList(),
                    ownSeat));
        }
        if (parts.isEmpty()) {
            int rows = players.size() > MOST_IN_ONE_COLUMN ? (players.size() + 1) / 2 : MOST_IN_ONE_COLUMN;
            Lists.partition(players, rows)
                    .forEach(part -> parts.add(table(Widgets.label("Player", "caption"), part, ownSeat)));
        }
        arrange(parts, players.size() > MOST_IN_ONE_COLUMN || parts.size() > 2 ? 2 : 1);
    }

    private void arrange(List<ScoreTable> parts, int columns) {
        ColumnConstraints share = new ColumnConstraints();
        share.setPercentWidth(100.0 / columns);
        tables.getColumnConstraints().setAll(Collections.nCopies(columns, share));
        tables.getChildren().clear();
        for (int i = 0; i < parts.size(); i++) {
            tables.add(parts.get(i), i % columns, i / columns);
        }
        pseudoClassStateChanged(PseudoClass.getPseudoClass("two-columns"), columns > 1);
    }

    private static ScoreTable table(Node title, List<PlayerResult> players, int ownSeat) {
        ScoreTable table = new ScoreTable(title, List.of("Kills", "Deaths", "Accuracy", "Head\nshots", "Best\nstreak"));
        for (PlayerResult player : players) {
            Seat seat = player.getSeat();
            table.addLine(
                    seat.getName(),
                    seat.getSkin(),
                    seat.getId() == ownSeat,
                    List.of(
                            seat.getKills(),
                            seat.getDeaths(),
                            ResultText.accuracy(player),
                            player.getHeadshots(),
                            player.getBestStreak()));
        }
        return table;
    }
}
