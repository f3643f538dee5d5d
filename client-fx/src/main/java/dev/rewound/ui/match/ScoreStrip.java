package dev.rewound.ui.match;

import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbyState;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Each team's kills and the kill limit, in a match that has either. For the JavaFX thread. */
final class ScoreStrip extends HBox {
    ScoreStrip(MatchViewModel model) {
        Widgets.withId("score-strip", Widgets.styled(this, "score-strip"));
        model.lobby.subscribe(lobby -> show(lobby, model.team.get()));
        model.team.subscribe(own -> show(model.lobby.get(), own));
    }

    private void show(LobbyState lobby, @Nullable Team own) {
        getChildren().clear();
        for (Team team : Team.first(lobby.getTeamKillsCount())) {
            String you = team == own ? " (you)" : "";
            Label score = Widgets.label(team.label() + you + "  " + lobby.getTeamKills(team.number() - 1), "team");
            getChildren().add(TeamColors.apply(team, score));
        }
        int limit = lobby.getWorld().getKillLimit();
        if (limit > 0) {
            getChildren().add(Widgets.label("First to " + limit, "glass"));
        }
    }
}
