package dev.rewound.ui.spectator.hud;

import com.google.common.collect.Iterables;
import dev.rewound.broadcast.Highlights;
import dev.rewound.protocol.MatchStatistics;
import dev.rewound.protocol.Team;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.scores.ResultText;
import dev.rewound.ui.scores.ResultsView;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.spectator.model.MatchFrame;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The end of a match: who won, the best players, and its best moments, each of which plays. */
final class ResultPanel extends VBox {
    private static final int MOST_ROWS = 16;

    private final PortraitFrame portrait = new PortraitFrame(66);
    private final Label state = Widgets.label("", "caption");
    private final Label outcome = Widgets.withId("outcome", Widgets.label("", "outcome"));
    private final Label detail = Widgets.literal(Widgets.label("", "heading"));
    private final HBox head =
            Widgets.hbox("head", portrait, Widgets.vbox("words", state, outcome), Widgets.spacer(), detail);
    private final ResultsView scores = new ResultsView();
    private final HBox moments = Widgets.hbox("moments");
    private final Consumer<Highlights.Highlight> play;
    private List<Highlights.Highlight> shown = List.of();

    ResultPanel(Consumer<Highlights.Highlight> play) {
        this.play = play;
        Widgets.styled(this, "result-panel").getChildren().addAll(head, Widgets.vbox("body", scores, moments));
    }

    void show(MatchFrame frame, List<Highlights.Highlight> highlights) {
        MatchResult result = frame.sheet().result();
        List<Seat> ranked = frame.sheet().ranked();
        Optional<Seat> best = ranked.stream()
                .filter(seat -> frame.decided() && MatchStatistics.won(result, seat))
                .findFirst();
        TeamColors.apply(Team.numbered(result.getWinningTeam()), head);
        portrait.show(best.map(Seat::getSkin).orElse(""));
        Widgets.setShown(portrait, best.isPresent());
        state.setText((frame.decided() ? "FINAL · " : "NOT PLAYED TO THE END · ") + frame.mapCaption());
        outcome.setText(frame.decided() ? ResultText.winner(result, 0) : "No result");
        detail.setText(
                result.getTeamKillsCount() > 0
                        ? Team.first(result.getTeamKillsCount()).stream()
                                .map(team -> team.label() + " " + result.getTeamKills(team.number() - 1))
                                .collect(Collectors.joining("  ·  "))
                        : best.map(seat -> Words.count(seat.getKills(), "kill") + "  ·  "
                                        + Words.count(seat.getDeaths(), "death"))
                                .orElse(""));
        scores.show(
                result.toBuilder()
                        .clearPlayers()
                        .addAllPlayers(Iterables.limit(result.getPlayersList(), MOST_ROWS))
                        .build(),
                0);
        if (!highlights.equals(shown)) {
            shown = highlights;
            moments.getChildren()
                    .setAll(IntStream.range(0, highlights.size())
                            .mapToObj(i -> moment(frame.match().trace(), highlights.get(i), i))
                            .toList());
        }
        moments.setManaged(!highlights.isEmpty());
    }

    private Node moment(Trace trace, Highlights.Highlight highlight, int place) {
        PortraitFrame face = new PortraitFrame(48);
        face.show(MatchProps.skin(trace, highlight.actor()).map(Skin::label).orElse(""));
        VBox words = Widgets.vbox(
                "words",
                Widgets.label(highlight.title().toUpperCase(Locale.ROOT), "caption"),
                Widgets.label(trace.name(highlight.actor()), "strong"),
                Widgets.label(highlight.detail(), "muted"));
        Button button = Widgets.button("", () -> play.accept(highlight), "moment");
        button.setGraphic(Widgets.row(
                face,
                Widgets.growing(words),
                Widgets.label(Integer.toString(place + 1), "pick-key", "operator"),
                Widgets.icon(Feather.PLAY)));
        button.setFocusTraversable(false);
        TeamColors.apply(MatchProps.team(trace, highlight.actor()), button);
        return Widgets.named(button, "moment-" + (place + 1), "Play: " + highlight.title());
    }
}
