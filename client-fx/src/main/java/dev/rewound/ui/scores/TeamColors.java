package dev.rewound.ui.scores;

import dev.rewound.protocol.Team;
import dev.rewound.ui.theme.Widgets;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** Gives CSS a team's colour. */
public final class TeamColors {
    private TeamColors() {}

    /** Sets {@code -team-color} for the node and all inside it. */
    public static <T extends Node> T apply(Team team, T node) {
        return apply(Optional.of(team), node);
    }

    /** Without a team they keep the stylesheet's. */
    public static <T extends Node> T apply(Optional<Team> team, T node) {
        node.setStyle(
                team.map(known -> "-team-color: #%06x;".formatted(known.rgb())).orElse(""));
        return node;
    }

    /** Dark text on the team's colour, which reads in either theme. */
    public static Label chip(Team team, String text) {
        return apply(team, Widgets.label(text, "chip", "team-chip"));
    }
}
