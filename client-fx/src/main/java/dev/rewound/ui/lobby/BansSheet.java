package dev.rewound.ui.lobby;

import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.BannedPlayer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** Everyone who is banned from the lobby, for the host to let back. */
final class BansSheet extends Sheet {
    BansSheet(LobbyModel model) {
        super("Banned players", "narrow");
        VBox rows = Widgets.column();
        Subscription following = model.watch(facts -> facts.lobby().getBannedList())
                .subscribe(bans -> {
                    rows.getChildren()
                            .setAll(bans.stream()
                                    .map(banned -> row(model, banned))
                                    .toList());
                    if (bans.isEmpty()) {
                        rows.getChildren().add(Widgets.label("Nobody is banned.", "muted"));
                    }
                });
        whenClosed(following::unsubscribe);

        add(Widgets.styled(Widgets.scrolling(rows), "bans"));
    }

    private Node row(LobbyModel model, BannedPlayer banned) {
        Button unban = Widgets.button("Unban", () -> {
            // This button is about to go, and Escape must still reach the sheet.
            requestFocus();
            model.unban(banned);
        });
        return Widgets.row(
                Widgets.label(banned.getName(), "strong"),
                Widgets.spacer(),
                Widgets.named(unban, "unban-" + banned.getSeat(), "Unban " + banned.getName()));
    }
}
