package dev.rewound.ui.scores;

import dev.rewound.protocol.Team;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The latest kills, newest last. For the JavaFX thread. */
public final class KillFeed extends VBox {
    /** One kill; {@code own} if the viewer made or suffered it. */
    public record Entry(
            String killer,
            String victim,
            String hitbox,
            boolean own,
            Optional<Team> killerTeam,
            Optional<Team> victimTeam) {}

    private List<Entry> shown = List.of();

    public KillFeed() {
        Theme.addStylesheet(Widgets.styled(this, "kill-feed"), KillFeed.class, "scores.css");
        setFillWidth(false);
        setMouseTransparent(true);
    }

    public void show(List<Entry> entries) {
        if (!entries.equals(shown)) {
            shown = List.copyOf(entries);
            getChildren().setAll(entries.stream().map(KillFeed::row).toList());
        }
    }

    private static Label name(String name, Optional<Team> team) {
        return team.isEmpty() ? Widgets.label(name) : TeamColors.apply(team, Widgets.label(name, "on-team"));
    }

    private static Node row(Entry entry) {
        boolean head = entry.hitbox().equals("head");
        HBox row = Widgets.row(
                Widgets.styled(name(entry.killer(), entry.killerTeam()), "strong"),
                Widgets.styled(Widgets.icon(head ? Feather.CROSSHAIR : Feather.CHEVRONS_RIGHT), head ? "head" : "body"),
                name(entry.victim(), entry.victimTeam()));
        row.setAccessibleText(entry.killer() + " eliminated " + entry.victim() + (head ? " with a head shot" : ""));
        return Widgets.styled(row, "glass", entry.own() ? "own" : "other");
    }
}
