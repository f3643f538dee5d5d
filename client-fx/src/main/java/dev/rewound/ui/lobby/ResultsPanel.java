package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.shownWhen;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.ui.lobby.LobbyModel.ResultsPage;
import dev.rewound.ui.scores.ResultsView;
import dev.rewound.ui.scores.TallyView;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.MatchTally;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The last match's result and the tally, in place of the line-up until dismissed. */
final class ResultsPanel extends StackPane {
    private record Tallied(MatchTally tally, Map<String, String> skinsByName, String ownName) {}

    ResultsPanel(LobbyModel model, Overlay overlay) {
        ResultsView result = new ResultsView();
        model.watch(facts -> facts.lobby().getResult())
                .subscribe(last -> result.show(last, model.facts().me().getId()));
        TallyView tally = new TallyView();
        model.watch(facts -> new Tallied(
                        facts.lobby().getTally(),
                        facts.lobby().hasTally() ? facts.skinsByName() : Map.of(),
                        facts.me().getName()))
                .subscribe(now -> tally.show(now.tally(), now.skinsByName(), now.ownName()));

        Node pages = Widgets.styled(
                Widgets.segmented(
                        List.of(ResultsPage.MATCH, ResultsPage.TALLY),
                        model.resultsPage,
                        page -> page == ResultsPage.MATCH
                                ? withId("match-results", new ToggleButton("Results"))
                                : withId("tally", new ToggleButton("Tally"))),
                "boxed");
        String warning = "Everyone's wins, kills and deaths go back to zero.";
        Runnable ask = () -> overlay.show(Sheet.question("Reset the tally?", warning, "Reset", model::resetTally));
        Button reset = Widgets.button("Reset", Feather.ROTATE_CCW, ask, "flat");
        reset.disableProperty().bind(model.watch(facts -> !facts.lobby().hasTally()));
        Node hostOnly = shownWhen(
                model.watch(LobbyFacts::isHost),
                Widgets.row(shownWhen(model.resultsPage.isEqualTo(ResultsPage.TALLY), withId("reset-tally", reset))));
        Button dismiss = withId(
                "dismiss-results",
                Widgets.button("Dismiss", Feather.X, () -> model.resultsPage.set(ResultsPage.CLOSED), "flat"));

        VBox page = Widgets.vbox(
                "page",
                shownWhen(model.resultsPage.isEqualTo(ResultsPage.MATCH), result),
                shownWhen(model.resultsPage.isEqualTo(ResultsPage.TALLY), tally));
        ScrollPane scrolling = Widgets.growing(Widgets.scrolling(page));
        scrolling.setPrefHeight(0);
        getChildren().add(Widgets.vbox("panel", Widgets.row(pages, Widgets.spacer(), hostOnly, dismiss), scrolling));
        getStyleClass().add("results-panel");
    }
}
