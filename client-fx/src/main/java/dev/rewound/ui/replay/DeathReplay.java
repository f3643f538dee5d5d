package dev.rewound.ui.replay;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.broadcast.FatalShots;
import dev.rewound.broadcast.ReplayCaption;
import dev.rewound.broadcast.ReplayPace;
import dev.rewound.broadcast.ShotReplay;
import dev.rewound.session.Session;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.stage.scene.StagePicture;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbyState;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.binding.BooleanExpression;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A killed player's replay, while they wait to respawn. If they had reached cover, the sentence that says so stays a little
 * longer, to be read. For the JavaFX thread, which must be the session's.
 */
public final class DeathReplay extends StackPane {
    private static final long EXPLANATION_MICROS = 6_000_000;

    private final ReplayBanner banner;
    private final Label explanation =
            Widgets.withId("cover-explanation", Widgets.wrapped(Widgets.label("", "glass", "cover-explanation")));
    private final Settings settings;
    private final LongSupplier localMicros;
    private final Session session;
    private final FatalShots fatalShots;
    private @Nullable ReplayPlayer replay;
    private long beganMicros;
    private long shownMicros;
    private boolean seenDead;

    /** The hints name the keys that {@link #skip} it and {@link #toggle} it. */
    public DeathReplay(Session session, Settings settings, LongSupplier localMicros, Node... hints) {
        this.session = session;
        this.settings = settings;
        this.localMicros = localMicros;
        banner = new ReplayBanner("you", hints);
        Theme.addStylesheet(Widgets.styled(this, "death-replay"), DeathReplay.class, "replay.css");
        setMouseTransparent(true);
        setMinSize(0, 0);
        setAlignment(explanation, Pos.TOP_CENTER);
        explanation.setVisible(false);
        getChildren().addAll(banner, explanation);
        fatalShots = new FatalShots(session, this::begin);
        session.addListener(fatalShots);
    }

    public void close() {
        session.removeListener(fatalShots);
    }

    private void begin(ShotReplay shot) {
        if (settings.get(Setting.DEATH_REPLAY)) {
            replay = new ReplayPlayer("Replay", List.of(shot), ReplayCaption::forVictim, ReplayPace.BRIEF);
            explanation.setText(
                    replay.caption().behindCover() ? replay.caption().sentence() : "");
            beganMicros = localMicros.getAsLong();
            shownMicros = beganMicros;
            seenDead = false;
        }
    }

    public BooleanExpression playing() {
        return banner.visibleProperty();
    }

    public void skip() {
        replay = null;
    }

    /** Turns replays off, or on again, and says whether they are on. */
    public boolean toggle() {
        skip();
        boolean on = !settings.get(Setting.DEATH_REPLAY);
        settings.set(Setting.DEATH_REPLAY, on);
        return on;
    }

    /** What the stage shows in place of the arena, if anything. */
    public Optional<StagePicture> frame(long nowMicros) {
        // The shot arrives just before the snapshot that has the player dead.
        boolean dead = ArenaClient.of(session)
                .arena()
                .filter(arena -> arena.health() == 0)
                .isPresent();
        if (replay != null) {
            replay.advance((nowMicros - shownMicros) / 1000.0);
            shownMicros = nowMicros;
            if (replay.over() || (seenDead && !dead) || session.lobby().getPhase() != LobbyState.Phase.PLAYING) {
                replay = null;
            }
        }
        seenDead |= dead;
        banner.show(replay);
        explanation.setVisible(
                replay == null && !explanation.getText().isEmpty() && nowMicros - beganMicros < EXPLANATION_MICROS);
        return Optional.ofNullable(replay).map(ReplayPlayer::picture);
    }
}
