package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.shownWhen;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.theme.Widgets;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A card for each team, with its players, which a player presses to join it. The host also gets Balance and Shuffle. */
final class TeamBar extends HBox {
    private static final PseudoClass OWN = PseudoClass.getPseudoClass("own");

    TeamBar(LobbyModel model) {
        getStyleClass().add("team-bar");
        for (Team team : Team.values()) {
            getChildren()
                    .add(shownWhen(
                            model.watch(facts -> facts.teams().contains(team)), Widgets.growing(card(model, team))));
        }
        Button balance = withId("balance", Widgets.button("Balance", model::balance));
        balance.disableProperty().bind(model.watch(facts -> !facts.teamsUneven()));
        Button shuffle = withId("shuffle", Widgets.iconButton("Shuffle the teams", Feather.SHUFFLE, model::shuffle));
        getChildren()
                .add(shownWhen(
                        model.watch(facts -> facts.isHost() && facts.teamsCanChange()), Widgets.row(balance, shuffle)));
        shownWhen(model.watch(LobbyFacts::teamsCanChange), this);
    }

    private static Button card(LobbyModel model, Team team) {
        Label title = Widgets.literal(label(
                model.watch(
                        facts -> team.label() + " · " + facts.playersOn(team).size()),
                "strong"));
        Label offer = label(
                model.watch(facts ->
                        facts.me().getSpectator() ? "" : facts.me().getTeam() == team.number() ? "You" : "Join"),
                "offer");
        Label names = label(model.watch(facts -> facts.namesOn(team)), "muted", "text-small");
        Button card = Widgets.styled(
                new Button("", new VBox(Widgets.row(title, Widgets.spacer(), offer), names)), "team-card");
        ((VBox) card.getGraphic()).prefWidthProperty().bind(card.widthProperty());
        card.setOnAction(event -> model.session.joinTeam(team));
        card.disableProperty().bind(model.watch(facts -> facts.me().getSpectator()));
        model.watch(facts -> facts.me().getTeam() == team.number())
                .subscribe(own -> card.pseudoClassStateChanged(OWN, own));
        return TeamColors.apply(
                team, Widgets.named(card, "join-team-" + team.number(), "Join the " + team.label() + " team"));
    }
}
