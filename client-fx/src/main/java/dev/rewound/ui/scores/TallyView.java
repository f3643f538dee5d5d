package dev.rewound.ui.scores;

import dev.rewound.protocol.Team;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.MatchTally;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What a lobby's matches add up to, for teams and for players. For the JavaFX thread. */
public final class TallyView extends VBox {
    public TallyView() {
        Theme.addStylesheet(Widgets.styled(this, "results-view"), TallyView.class, "scores.css");
    }

    /** Those who are still here have a skin, and get a portrait. */
    public void show(MatchTally tally, Map<String, String> skinsByName, String ownName) {
        HBox teams = Widgets.styled(Widgets.row(), "team-wins");
        for (Team team : Team.first(tally.getTeamWinsCount())) {
            String wins = Words.count(tally.getTeamWins(team.number() - 1), "win");
            teams.getChildren().add(TeamColors.chip(team, team.label() + "  " + wins));
        }
        ScoreTable table =
                new ScoreTable(Widgets.label("Player", "caption"), List.of("Wins", "Matches", "Kills", "Deaths"));
        for (MatchTally.Row row : tally.getRowsList()) {
            table.addLine(
                    row.getName(),
                    skinsByName.getOrDefault(row.getName(), ""),
                    row.getName().equals(ownName),
                    List.of(row.getWins(), row.getMatches(), row.getKills(), row.getDeaths()));
        }
        String title = switch (tally.getMatches()) {
            case 0 -> "No matches counted yet";
            case 1 -> "After 1 match";
            default -> "After " + tally.getMatches() + " matches";
        };
        getChildren().setAll(Widgets.label(title, "display"));
        if (tally.getTeamWinsCount() > 0) {
            getChildren().add(teams);
        }
        if (tally.getRowsCount() > 0) {
            getChildren().add(table);
        }
    }
}
