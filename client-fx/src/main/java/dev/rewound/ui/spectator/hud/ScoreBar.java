package dev.rewound.ui.spectator.hud;

import dev.rewound.broadcast.ScoreSheet;
import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.ui.spectator.model.MatchFrame;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.MatchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The clock, between the teams' scores or those of the two best players. */
final class ScoreBar extends HBox {
    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");

    private record Side(String name, int score, int team) {}

    private final Label clock = Widgets.withId("clock", Widgets.label("", "digits"));
    private final Label caption = Widgets.label("", "caption");
    private final VBox middle = Widgets.vbox("middle", clock, caption);
    private List<Side> shown = List.of();

    ScoreBar() {
        Widgets.styled(Widgets.withId("score-bar", this), "score-bar")
                .getChildren()
                .add(middle);
    }

    void show(MatchFrame frame) {
        Optional<TimerFace.Reading> reading = frame.clock();
        clock.setText(reading.map(TimerFace.Reading::digits).orElse("–"));
        caption.setText(reading.filter(TimerFace.Reading::paused).isPresent() ? "PAUSED" : frame.mapCaption());
        pseudoClassStateChanged(
                URGENT, reading.filter(TimerFace.Reading::urgent).isPresent());
        List<Side> sides = sides(frame.sheet());
        if (!sides.equals(shown)) {
            shown = sides;
            int onLeft = (sides.size() + 1) / 2;
            List<Node> nodes = new ArrayList<>();
            for (int i = 0; i < sides.size(); i++) {
                nodes.add(side(sides.get(i), i < onLeft, sides.size() > 2));
            }
            nodes.add(onLeft, middle);
            getChildren().setAll(nodes);
        }
    }

    private static List<Side> sides(ScoreSheet sheet) {
        MatchResult result = sheet.result();
        return result.getTeamKillsCount() == 0
                ? sheet.ranked().stream()
                        .limit(2)
                        .map(seat -> new Side(seat.getName(), seat.getKills(), 0))
                        .toList()
                : Team.first(result.getTeamKillsCount()).stream()
                        .map(team -> new Side(
                                team.label().toUpperCase(Locale.ROOT),
                                result.getTeamKills(team.number() - 1),
                                team.number()))
                        .toList();
    }

    private static Node side(Side side, boolean left, boolean narrow) {
        Label score = Widgets.label(Integer.toString(side.score()), "score");
        Label name = Widgets.label(side.name(), "name");
        HBox box = narrow ? new HBox(score) : left ? new HBox(name, score) : new HBox(score, name);
        box.setAccessibleText(side.name() + " " + side.score());
        TeamColors.apply(Team.numbered(side.team()), box);
        return Widgets.styled(box, "side", left ? "left" : "right");
    }
}
