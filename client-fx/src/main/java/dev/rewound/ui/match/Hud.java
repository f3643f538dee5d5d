package dev.rewound.ui.match;

import dev.rewound.ui.chat.ChatOverlay;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.controls.KeyCaps;
import dev.rewound.ui.scores.KillFeed;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.Weapon;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The panels over the arena, each in its corner. For the JavaFX thread. */
final class Hud extends StackPane {
    static final PseudoClass ALERT = PseudoClass.getPseudoClass("alert");

    private final MatchViewModel model;
    private final KeyCaps keys;

    Hud(MatchViewModel model, KeyCaps keys, ChatOverlay chat) {
        this.model = model;
        this.keys = keys;
        Widgets.styled(this, "hud");
        setPickOnBounds(false);
        KillFeed feed = new KillFeed();
        model.kills.subscribe(feed::show);
        pin(Widgets.vbox("header", timers(), new ScoreStrip(model)), Pos.TOP_CENTER);
        pin(feed, Pos.TOP_RIGHT);
        pin(announcement(), Pos.TOP_CENTER);
        pin(Widgets.styled(Widgets.column(protection(), labAdvice(), lastShot()), "footer"), Pos.BOTTOM_CENTER);
        pin(Widgets.column(chat, vitals()), Pos.BOTTOM_LEFT).setMouseTransparent(false);
    }

    /** Adds a panel at its own size. The cursor aims through it. */
    <T extends Region> T pin(T panel, Pos corner) {
        Widgets.pin(this, panel, corner);
        panel.setMouseTransparent(true);
        return panel;
    }

    void addHelp(OpenPanels panels) {
        pin(Widgets.shownWhen(panels.help, new ControlsCard(keys, panels)), Pos.TOP_LEFT);
        HBox reminder = Widgets.row(
                keys.hint("Controls", ControlAction.HELP),
                KeyCaps.fixed("Menu", "Esc"),
                ControlsCard.mutedSign(panels));
        pin(Widgets.shownWhen(panels.help.not(), Widgets.styled(reminder, "glass", "slim")), Pos.TOP_LEFT);
    }

    private Region timers() {
        HBox row = Widgets.row();
        model.timers.subscribe(readings -> {
            Widgets.setCount(row.getChildren(), readings.size(), TimerFace::new);
            for (int i = 0; i < readings.size(); i++) {
                ((TimerFace) row.getChildren().get(i)).show(readings.get(i));
            }
        });
        return row;
    }

    private Region announcement() {
        VBox card = new VBox(
                Widgets.shownWhen(model.headline.isNotEmpty(), Widgets.label(model.headline, "display")),
                Widgets.label(model.subline, "heading"));
        return Widgets.vbox(
                "announcement", Widgets.shownWhen(model.subline.isNotEmpty(), Widgets.styled(card, "glass")));
    }

    private Region protection() {
        HBox row = Widgets.row(Widgets.icon(Feather.SHIELD), Widgets.label("Protected for a moment"));
        return Widgets.shownWhen(model.spawnProtected, Widgets.styled(row, "glass", "slim"));
    }

    private Region labAdvice() {
        HBox commands = Widgets.row(
                keys.hint("Pause or resume", ControlAction.PAUSE_CLOCK), keys.hint("Reset", ControlAction.RESET_CLOCK));
        VBox card = Widgets.column(Widgets.label(model.labAdvice), Widgets.shownWhen(model.atClock, commands));
        return Widgets.shownWhen(model.labAdvice.isNotEmpty(), Widgets.styled(card, "glass"));
    }

    private Region lastShot() {
        HBox row = Widgets.withId(
                "last-shot",
                Widgets.row(Widgets.label(model.lastShot, "strong"), keys.hint("Inspect", ControlAction.LAST_SHOT)));
        model.lastShotDisputed.subscribe(disputed -> row.pseudoClassStateChanged(ALERT, disputed));
        return Widgets.shownWhen(model.lastShot.isNotEmpty(), Widgets.styled(row, "glass", "slim", "last-shot"));
    }

    private Region vitals() {
        Label number = Widgets.withId("health", Widgets.label(model.health.asString(), "display"));
        number.accessibleTextProperty().bind(model.health.asString("Health %d"));
        Region level = Widgets.styled(new Region(), "level");
        StackPane bar = Widgets.styled(new StackPane(level), "bar");
        level.maxWidthProperty().bind(bar.widthProperty().multiply(model.health).divide(Weapon.FULL_HEALTH));
        HBox vitals = Widgets.row(
                number, Widgets.growing(Widgets.vbox("field", Widgets.label(model.standing, "caption"), bar)));
        model.health.subscribe(
                health -> vitals.pseudoClassStateChanged(ALERT, health.intValue() <= Weapon.FULL_HEALTH / 4));
        vitals.setMouseTransparent(true);
        return Widgets.styled(vitals, "glass", "vitals");
    }
}
