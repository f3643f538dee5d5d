package dev.rewound.ui.spectator.hud;

import dev.rewound.broadcast.ScoreSheet;
import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.ResultText;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.spectator.model.MatchFrame;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Seat;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The followed player's name, health, score, accuracy and ping. */
final class FollowedCard extends HBox {
    private final PortraitFrame portrait = new PortraitFrame(76);
    private final Label name = Widgets.withId("followed-name", Widgets.label("", "name"));
    private final Label note = Widgets.literal(Widgets.label("", "note"));
    private final HealthBar bar = new HealthBar();
    private final Label health = figure("health");
    private final Label score = figure("score");
    private final Label accuracy = figure("accuracy");
    private final Label ping = figure("ping");

    FollowedCard() {
        HBox figures = new HBox(
                captioned(health, "HEALTH"),
                captioned(score, "K / D"),
                captioned(accuracy, "ACCURACY"),
                captioned(ping, "PING"));
        VBox facts = Widgets.vbox("facts", Widgets.row(name, Widgets.spacer(), note), bar, figures);
        Widgets.styled(this, "followed-card").getChildren().addAll(portrait, Widgets.growing(facts));
    }

    void show(MatchFrame frame) {
        Optional<ScoreSheet.Row> followed = frame.sheet().of(frame.followed());
        setVisible(followed.isPresent());
        followed.ifPresent(row -> {
            Seat seat = row.seat();
            TeamColors.apply(Team.of(seat), this);
            portrait.show(seat.getSkin());
            name.setText(seat.getName());
            note.setText(row.health() == 0 ? "ELIMINATED" : row.streak() > 1 ? row.streak() + " IN A ROW" : "");
            bar.show(row.health());
            health.setText(Integer.toString(row.health()));
            score.setText(seat.getKills() + " / " + seat.getDeaths());
            accuracy.setText(ResultText.accuracy(row.figures()));
            ping.setText(row.figures().getShots() == 0 ? "–" : seat.getPingMs() + " ms");
        });
    }

    private static Label figure(String id) {
        return Widgets.withId("followed-" + id, Widgets.label("", "figure"));
    }

    private static Node captioned(Label figure, String caption) {
        return Widgets.vbox("stat", figure, Widgets.label(caption, "caption"));
    }
}
