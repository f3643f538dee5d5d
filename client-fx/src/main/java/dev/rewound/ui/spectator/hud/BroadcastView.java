package dev.rewound.ui.spectator.hud;

import dev.rewound.broadcast.ScoreSheet;
import dev.rewound.ui.replay.ReplayBanner;
import dev.rewound.ui.scores.KillFeed;
import dev.rewound.ui.scores.Scoreboard;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.spectator.model.MatchFrame;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.StagePicture;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The picture of a broadcast, for the window or for a clip. JavaFX thread. */
public final class BroadcastView extends StackPane {
    private static final PseudoClass CLEAN = PseudoClass.getPseudoClass("clean");
    private static final int SCORE_ROWS = 16;

    private final BroadcastModel model;
    private final StageView stage = Widgets.withId("stage", new StageView());
    private final StackPane panels = Widgets.styled(new StackPane(), "panels");
    private final ScoreBar scoreBar = new ScoreBar();
    private final KillFeed feed = new KillFeed();
    private final MiniMap map = new MiniMap();
    private final PlayerRail left = new PlayerRail();
    private final PlayerRail right = new PlayerRail();
    private final FollowedCard card = new FollowedCard();
    private final Scoreboard scores = Widgets.styled(Widgets.withId("scores", new Scoreboard(SCORE_ROWS)), "glass");
    private final ResultPanel result;
    private final VBox interval = Widgets.vbox("interval");
    private final ReplayBanner banner;

    /** The hints show during a replay, unless the picture is clean. */
    public BroadcastView(BroadcastModel model, Node... replayHints) {
        this.model = model;
        Theme.addStylesheet(Widgets.styled(this, "broadcast"), BroadcastView.class, "broadcast.css");
        model.clean.subscribe(clean -> pseudoClassStateChanged(CLEAN, clean));
        Stream.of(replayHints).forEach(hint -> Widgets.styled(hint, "operator"));
        banner = new ReplayBanner("they", replayHints);
        result = new ResultPanel(model::play);
        interval.getChildren().add(result);
        interval.setPickOnBounds(false);
        map.visibleProperty().bind(model.mapShown);
        scores.visibleProperty().bind(model.scoresShown);
        Widgets.pin(panels, map, Pos.TOP_LEFT);
        Widgets.pin(panels, scoreBar, Pos.TOP_CENTER);
        Widgets.pin(panels, feed, Pos.TOP_RIGHT);
        Widgets.pin(panels, left, Pos.BOTTOM_LEFT);
        Widgets.pin(panels, card, Pos.BOTTOM_CENTER);
        Widgets.pin(panels, right, Pos.BOTTOM_RIGHT);
        Widgets.pin(panels, scores, Pos.CENTER);
        panels.setMouseTransparent(true);
        List.of(this, panels, interval).forEach(region -> region.setMinSize(0, 0));
        getChildren().addAll(stage, panels, interval, banner);
    }

    /** Adds a card that goes under the result, or in its place before the first match. */
    public void addBetweenMatches(Node status) {
        interval.getChildren().add(status);
    }

    /** Moves the model on and shows it. With no match yet, the stage shows what {@code otherwise} gives. */
    public void advance(double elapsedMs, Supplier<Optional<StagePicture>> otherwise) {
        model.advance(elapsedMs).or(otherwise).ifPresent(picture -> stage.show(picture.camera(), picture.props()));
        boolean replaying = model.replay().isPresent();
        boolean ended = model.playback.ended();
        banner.show(model.replay().orElse(null));
        panels.setVisible(model.frame().isPresent() && !replaying && !ended);
        interval.setVisible(!replaying);
        Widgets.setShown(result, ended);
        model.frame().filter(frame -> !replaying).ifPresent(frame -> {
            if (ended) {
                result.show(frame, model.highlights());
            } else {
                show(frame);
            }
        });
    }

    private void show(MatchFrame frame) {
        scoreBar.show(frame);
        feed.show(frame.feed());
        card.show(frame);
        if (map.isVisible()) {
            map.show(frame);
        }
        List<ScoreSheet.Row> players = frame.sheet().players();
        int teams = frame.sheet().result().getTeamKillsCount();
        int onLeft = teams == 0
                ? Math.min(PlayerRail.MOST_ROWS, (players.size() + 1) / 2)
                : (int) players.stream()
                        .filter(row -> row.seat().getTeam() <= (teams + 1) / 2)
                        .count();
        left.show(frame, 0, onLeft);
        right.show(frame, onLeft, players.size());
        if (scores.isVisible()) {
            Optional<ScoreSheet.Row> followed = frame.sheet().of(frame.followed());
            scores.showBest(
                    frame.sheet().ranked(),
                    followed.map(row -> row.seat().getId()).orElse(0));
        }
    }
}
