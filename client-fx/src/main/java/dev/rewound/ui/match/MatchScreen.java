package dev.rewound.ui.match;

import dev.rewound.link.LaggyDialer;
import dev.rewound.session.ClockLab;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.ShotResult;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * A player's screen on any map but the lobby. It plays while it is in a scene, and takes the keys while it has the
 * focus. For the JavaFX thread, which must be the session's.
 */
public final class MatchScreen extends StackPane implements AutoCloseable {
    private static final long FIRST_HELP_MICROS = 25_000_000;

    private final Session session;
    private final Settings settings;
    private final Runnable openLastShot;
    private final Runnable openMenu;
    private final Bindings bindings;
    private final Pilot pilot = new Pilot();
    private final ArenaModel arena;
    private final MatchViewModel model;
    private final LinkViewModel link;
    private final StageView stage = new StageView();
    private final LinkPanel linkPanel;
    private final BooleanProperty helpOpen = new SimpleBooleanProperty();
    private final BooleanProperty linkOpen = new SimpleBooleanProperty();
    private final BooleanProperty scoresOpen = new SimpleBooleanProperty();
    private final BooleanProperty muted = new SimpleBooleanProperty();
    private final SessionListener verdicts;
    private final Runnable stopHearingSettings;
    private final AnimationTimer frames;
    private long helpClosesMicros;

    public MatchScreen(
            Session session, Settings settings, LaggyDialer dialer, Runnable openLastShot, Runnable openMenu) {
        this(session, settings, dialer, openLastShot, openMenu, () -> System.nanoTime() / 1000);
    }

    /** The clock is that of the session's scheduler. */
    public MatchScreen(
            Session session,
            Settings settings,
            LaggyDialer dialer,
            Runnable openLastShot,
            Runnable openMenu,
            LongSupplier localMicros) {
        this.session = session;
        this.settings = settings;
        this.openLastShot = openLastShot;
        this.openMenu = openMenu;
        bindings = new Bindings(settings);
        arena = new ArenaModel(session, pilot);
        model = new MatchViewModel(session, new Sounds(settings)::play, localMicros.getAsLong());
        link = new LinkViewModel(session, dialer);
        KeyCaps keys = new KeyCaps(bindings);
        linkPanel = new LinkPanel(link, linkOpen, keys.hint("Change", Action.LINK));
        helpOpen.set(!settings.get(Setting.CONTROLS_SEEN));
        settings.set(Setting.CONTROLS_SEEN, true);
        helpClosesMicros = localMicros.getAsLong() + FIRST_HELP_MICROS;
        layOut(keys);
        listenToInput();

        verdicts = new SessionListener() {
            @Override
            public void shotJudged(ShotResult result) {
                arena.judged(result, localMicros.getAsLong());
            }
        };
        session.addListener(model);
        session.addListener(verdicts);
        muted.set(settings.get(Setting.MUTED));
        stopHearingSettings = settings.onChange(() -> {
            keys.refresh();
            muted.set(settings.get(Setting.MUTED));
        });
        frames = new AnimationTimer() {
            @Override
            public void handle(long pulseNanos) {
                frame(localMicros.getAsLong());
            }
        };
        sceneProperty().addListener((property, before, scene) -> {
            if (scene == null) {
                frames.stop();
                arena.halt();
            } else {
                frames.start();
                requestFocus();
            }
        });
    }

    /** Leaves out the chat of these seats. */
    public void muteChat(IntPredicate seats) {
        model.mute(seats);
    }

    @Override
    public void close() {
        frames.stop();
        arena.halt();
        session.removeListener(model);
        session.removeListener(verdicts);
        stopHearingSettings.run();
    }

    private void layOut(KeyCaps keys) {
        Theme.addStylesheet(
                Widgets.named(Widgets.styled(this, "match"), "match", "Arena"), MatchScreen.class, "match.css");
        Region wound = Widgets.styled(new Region(), "wound");
        wound.setMouseTransparent(true);
        wound.visibleProperty().bind(model.hurt);
        Hud hud = new Hud(model, keys);
        hud.pin(linkPanel, Pos.BOTTOM_RIGHT).mouseTransparentProperty().bind(linkOpen.not());
        hud.addHelp(helpOpen, muted);
        hud.addScores(scoresOpen, () -> session.seat().getId());
        getChildren().addAll(stage, wound, hud);
        setMinSize(0, 0);
    }

    private void listenToInput() {
        setFocusTraversable(true);
        focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                linkOpen.set(false);
                model.chatting.set(false);
            } else {
                arena.halt();
            }
        });
        model.chatting.addListener((property, before, chatting) -> {
            if (!chatting) {
                requestFocus();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        addEventFilter(
                KeyEvent.KEY_RELEASED,
                event -> bindings.action(Bindings.input(event.getCode())).ifPresent(pilot::release));
        stage.addEventHandler(MouseEvent.ANY, this::mouse);
        pilot.orbit().followMouse(stage, event -> pilot.holds(Action.DRAG_CAMERA), () -> {});
    }

    private void keyPressed(KeyEvent event) {
        boolean playing = event.getTarget() == this;
        var action = bindings.action(Bindings.input(event.getCode()));
        if (playing && event.getCode() == KeyCode.ESCAPE) {
            openMenu.run();
        } else if (playing && action.isPresent()) {
            press(action.get());
        } else if (event.getCode() == KeyCode.ESCAPE
                || (action.orElse(null) == Action.LINK && event.getTarget() instanceof Button)) {
            requestFocus();
        } else {
            return;
        }
        event.consume();
    }

    private void mouse(MouseEvent event) {
        pilot.point(event.getX() / Math.max(1, getWidth()), event.getY() / Math.max(1, getHeight()));
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            requestFocus();
            bindings.action(Bindings.input(event.getButton())).ifPresent(this::press);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            bindings.action(Bindings.input(event.getButton())).ifPresent(pilot::release);
        }
    }

    private void press(Action action) {
        if (!pilot.press(action)) {
            return;
        }
        switch (action) {
            case LAST_SHOT -> openLastShot.run();
            case CHAT -> model.chatting.set(true);
            case HELP -> {
                helpOpen.set(!helpOpen.get());
                helpClosesMicros = Long.MAX_VALUE;
            }
            case MUTE -> settings.set(Setting.MUTED, !muted.get());
            case LINK -> {
                linkOpen.set(true);
                linkPanel.focusControls();
            }
            case PAUSE_CLOCK -> arena.workClock(ClockLab::togglePause);
            case RESET_CLOCK -> arena.workClock(ClockLab::reset);
            default -> {}
        }
    }

    void frame(long localMicros) {
        if (!isVisible()) {
            return;
        }
        session.advance(localMicros);
        session.arena().ifPresent(current -> {
            ArenaModel.Picture picture = arena.frame(current, new Dimension2D(getWidth(), getHeight()), localMicros);
            stage.show(picture.camera(), picture.props());
        });
        model.frame(localMicros);
        link.frame(localMicros);
        model.standAt(arena.station().orElse(null));
        helpOpen.set(helpOpen.get() && localMicros < helpClosesMicros);
        scoresOpen.set(pilot.holds(Action.SCORES));
        stage.setCursor(isFocused() && model.health.get() > 0 && !model.over.get() ? Cursor.NONE : null);
    }
}
