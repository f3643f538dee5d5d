package dev.rewound.ui.spectator.hud;

import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.TeamColors;
import javafx.scene.Node;

/** Gives a node and its children a team's colour, as {@code -team-color}. */
final class TeamStyle {
    private TeamStyle() {}

    /** With 0, for no team, they keep the stylesheet's. */
    static void apply(Node node, int team) {
        Team.numbered(team).ifPresentOrElse(found -> TeamColors.apply(found, node), () -> node.setStyle(""));
    }
}
