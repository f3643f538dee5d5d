package dev.rewound.ui.scores;

import dev.rewound.protocol.Team;
import dev.rewound.ui.theme.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** Gives CSS a team's colour. */
public final class TeamColors {
    private TeamColors() {}

    /** Sets {@code -team-color} for the node and all inside it. Without a team it is transparent. */
    public static <T extends Node> T apply(@Nullable Team team, T node) {
        node.setStyle("-team-color: " + (team == null ? "transparent" : "#%06x".formatted(team.rgb())) + ";");
        return node;
    }

    /** Dark text on the team's colour, which reads in either theme. */
    public static Label chip(Team team, String text) {
        return apply(team, Widgets.label(text, "chip", "team-chip"));
    }
}
