package dev.rewound.ui.spectator.hud;

import dev.rewound.broadcast.ScoreSheet;
import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.spectator.model.MatchFrame;
import dev.rewound.ui.theme.Widgets;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A column of players, each with the key that picks them, their health and their score. */
final class PlayerRail extends VBox {
    static final int MOST_ROWS = 8;

    private static final PseudoClass FOLLOWED = PseudoClass.getPseudoClass("followed");
    private static final PseudoClass DEAD = PseudoClass.getPseudoClass("dead");

    private static final class Plate extends HBox {
        final Label key = Widgets.label("", "pick-key", "operator");
        final PortraitFrame portrait = new PortraitFrame(30);
        final Label name = Widgets.label("", "name");
        final Label score = Widgets.literal(Widgets.label("", "score"));
        final HealthBar health = new HealthBar();

        Plate() {
            VBox facts = Widgets.vbox("facts", new HBox(name, Widgets.spacer(), score), health);
            Widgets.styled(this, "plate").getChildren().addAll(portrait, Widgets.growing(facts), key);
            setCache(true);
        }
    }

    PlayerRail() {
        Widgets.styled(this, "player-rail");
    }

    /** Shows the players from one place of the sheet up to another, as far as there is room. */
    void show(MatchFrame frame, int from, int to) {
        int count = Math.min(MOST_ROWS, to - from);
        Widgets.setCount(getChildren(), count, Plate::new);
        for (int i = 0; i < count; i++) {
            Plate plate = (Plate) getChildren().get(i);
            ScoreSheet.Row row = frame.sheet().players().get(from + i);
            TeamColors.apply(Team.of(row.seat()), plate);
            plate.key.setText(key(from + i));
            plate.portrait.show(row.seat().getSkin());
            plate.name.setText(row.seat().getName());
            plate.score.setText(row.seat().getKills() + "/" + row.seat().getDeaths());
            plate.health.show(row.health());
            plate.pseudoClassStateChanged(FOLLOWED, row.actor().equals(frame.followed()));
            plate.pseudoClassStateChanged(DEAD, row.health() == 0);
        }
    }

    /** 1 to 9 and 0, and then the same with Shift. */
    private static String key(int place) {
        return place >= 20 ? "" : (place >= 10 ? "⇧" : "") + (place + 1) % 10;
    }
}
