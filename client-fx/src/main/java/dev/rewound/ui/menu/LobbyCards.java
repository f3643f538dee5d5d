package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.row;

import com.google.common.base.Ascii;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.text.UserText;
import dev.rewound.ui.rules.RuleText;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbySummary;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The rows of the Join dialog's lists. */
final class LobbyCards {
    private LobbyCards() {}

    static CardCell.Card of(NearbyModel.Entry entry) {
        String where = entry.server().hostAndPort();
        if (entry instanceof NearbyModel.FoundLobby found) {
            return of(found.lobby(), where);
        }
        return entry instanceof NearbyModel.SilentServer silent
                ? new CardCell.Card(
                        "Announced, but out of reach", silent.reason(), label("no answer", "chip", "warning"))
                : new CardCell.Card(
                        "Dedicated server",
                        where + "  ·  Open it to make a lobby",
                        Widgets.icon(Feather.CHEVRON_RIGHT));
    }

    static CardCell.Card of(LobbySummary lobby) {
        return of(lobby, lobby.getCode());
    }

    private static CardCell.Card of(LobbySummary lobby, String where) {
        LobbySettings settings = lobby.getSettings();
        HBox marks = row();
        if (settings.getHasPassword()) {
            marks.getChildren().add(label("password", "chip", "warning"));
        }
        if (settings.getLocked()) {
            marks.getChildren().add(label("locked", "chip", "danger"));
        }
        String phase = switch (lobby.getPhase()) {
            case COUNTDOWN -> "starting";
            case PLAYING, RESULTS -> "playing";
            default -> "waiting";
        };
        marks.getChildren()
                .addAll(
                        label(phase, "chip", "accent"),
                        label(lobby.getPlayers() + " / " + settings.getSize(), "chip"),
                        Widgets.icon(Feather.CHEVRON_RIGHT));
        String rule = shown(RuleText.of(settings.getRule()));
        String detail = String.join(
                "  ·  ", shown(where), shown(settings.getMap()), rule, "host " + shown(lobby.getHostName()));
        return new CardCell.Card(shown(settings.getTitle()), detail, marks);
    }

    /** A server can send any text, so it is kept to one short line that cannot reorder its neighbours. */
    private static String shown(String text) {
        return UserText.isolated(Names.clean(Ascii.truncate(text, 2 * Limits.TITLE_LENGTH, "…")));
    }
}
