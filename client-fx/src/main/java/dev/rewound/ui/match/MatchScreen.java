package dev.rewound.ui.match;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.lab.ClockLab;
import dev.rewound.link.LaggyDialer;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.settings.Settings;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.chat.ChatOverlay;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.controls.KeyBindings;
import dev.rewound.ui.controls.KeyCaps;
import dev.rewound.ui.match.input.InputState;
import dev.rewound.ui.match.input.MatchInput;
import dev.rewound.ui.replay.DeathReplay;
import dev.rewound.ui.sound.SoundPlayer;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.StagePicture;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Damage;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.layout.StackPane;

/**
 * A player's screen on any map but the lobby. It plays while it is in a scene, and takes the keys while it has the
 * focus. For the JavaFX thread, which must be the session's.
 */
public final class MatchScreen extends StackPane implements AutoCloseable {

    private final Session session;

    private final MatchActions actions;

    private final OpenPanels panels;
    private final InputState input;
    private final MatchInput devices;
    private final ArenaModel arena;
    private final MatchViewModel model;
    private final LinkViewModel link;
    private final StageView stage = new StageView();
    private final DamageMarkers damageMarkers = new DamageMarkers();
    private final DeathReplay deathReplay;
    private final LinkPanel linkPanel;
    private final ChatOverlay chat;
    private final LongSupplier localMicros;

    private final SessionListener verdicts;
    private final Runnable removeSettingsListener;
    private final FrameTimer frames;

    /** The clock is that of the session's scheduler. */
    public MatchScreen(
            Session session,
            Settings settings,
            LaggyDialer dialer,
            ChatDraft draft,
            MatchActions actions,
            LongSupplier localMicros) {
        this.session = session;

        this.actions = actions;
        this.localMicros = localMicros;

        KeyBindings bindings = new KeyBindings(settings);
        panels = new OpenPanels(settings, actions.waitsForPlayer(), localMicros.getAsLong());
        input = new InputState(settings);
        arena = new ArenaModel(session, input);
        model = new MatchViewModel(session, new SoundPlayer(settings)::play, localMicros.getAsLong());
        link = new LinkViewModel(session, dialer);
        KeyCaps keys = new KeyCaps(bindings);
        linkPanel = new LinkPanel(link, panels.link, keys.hint("Change", ControlAction.LINK));

        chat = Widgets.styled(new ChatOverlay("match-chat", draft, model.chatting), "match-chat");
        model.chat.subscribe(chat::show);
        deathReplay = new DeathReplay(
                session,
                settings,
                localMicros,
                keys.hint("Skip", ControlAction.JUMP),
                keys.hint("Turn off", ControlAction.DEATH_REPLAY));
        layOut(keys);
        followFocus();
        devices = new MatchInput(this, stage, bindings, input, new Commands());

        verdicts = new ArenaListener() {
            @Override
            public void shotJudged(ShotResult result) {
                arena.judged(result, localMicros.getAsLong());
            }

            @Override
            public void damaged(Damage damage) {
                damageMarkers.add(ShotWire.source(damage), localMicros.getAsLong());
            }
        };
        session.addListener(model);
        session.addListener(verdicts);
        removeSettingsListener = settings.onChange(keys::refresh);
        frames = new FrameTimer(elapsedMs -> frame(localMicros.getAsLong()));
        sceneProperty().addListener((property, before, scene) -> {
            frames.setRunning(scene != null);
            if (scene == null) {
                arena.halt();
            } else {
                requestFocus();
            }
        });
    }

    /** Whether the card that lists the controls is open. */
    public ObservableValue<Boolean> showsControls() {
        return panels.help;
    }

    /** Opens the chat field, and gives it the focus. */
    public void continueTyping() {
        chat.continueTyping();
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
        deathReplay.close();
        removeSettingsListener.run();
    }

    private void layOut(KeyCaps keys) {
        Theme.addStylesheet(
                Widgets.named(Widgets.styled(this, "match"), "match", "Arena"), MatchScreen.class, "match.css");
        HurtBorder hurt = new HurtBorder();
        hurt.visibleProperty().bind(model.hurt);
        Hud hud = new Hud(model, keys, chat);
        hud.pin(linkPanel, Pos.BOTTOM_RIGHT).mouseTransparentProperty().bind(panels.link.not());
        hud.addHelp(panels);
        ScorePanels.addTo(hud, model, panels.scores, () -> session.seat().getId());
        Stream.of(hud, damageMarkers)
                .forEach(layer ->
                        layer.visibleProperty().bind(deathReplay.playing().not().or(model.chatting)));
        getChildren().addAll(stage, hurt, damageMarkers, deathReplay, hud);
        setMinSize(0, 0);
    }

    private void followFocus() {
        focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                panels.link.set(false);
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
    }

    void frame(long localMicros) {
        if (!isVisible()) {
            return;
        }
        session.advance(localMicros);
        devices.poll(ArenaClient.of(session).arena().isPresent() && !model.over.get());
        ArenaClient.of(session).arena().ifPresent(current -> {
            StagePicture picture = arena.frame(current, new Dimension2D(getWidth(), getHeight()), localMicros);
            StagePicture shown = deathReplay.frame(localMicros).orElse(picture);
            stage.show(shown.camera(), shown.props());
            current.muzzle().ifPresent(own -> damageMarkers.show(picture.camera(), own, localMicros));
        });
        model.frame(localMicros);
        link.frame(localMicros);
        model.standAt(arena.station().orElse(null));
        panels.frame(input, localMicros);
        boolean aiming = input.isMouseLook() ? devices.holdsPointer() : isFocused() && model.showsCrosshair();
        stage.setCursor(aiming ? Cursor.NONE : null);
    }

    private final class Commands implements MatchInput.Listener {
        @Override
        public void pressed(ControlAction action) {
            switch (action) {
                case FIRE, FIRE_TOO -> {
                    panels.startPlay();
                    ArenaClient.of(session).arena().ifPresent(current -> arena.fire(current, localMicros.getAsLong()));
                }
                case JUMP -> deathReplay.skip();
                case DEATH_REPLAY ->
                    actions.showNotice(
                            deathReplay.toggle() ? "Your deaths are replayed." : "Your deaths are no longer replayed.");
                case LAST_SHOT -> actions.openLastShot();
                case CHAT, TEAM_CHAT -> chat.open(action == ControlAction.TEAM_CHAT && model.team.get() != null);
                case HELP -> panels.toggleHelp();
                case MUTE -> panels.toggleSound();
                case LINK -> {
                    panels.link.set(true);
                    linkPanel.focusControls();
                }
                case PAUSE_CLOCK -> arena.operateClock(ClockLab::togglePause);
                case RESET_CLOCK -> arena.operateClock(ClockLab::reset);
                default -> {}
            }
        }

        @Override
        public void escaped() {
            actions.openMenu();
        }

        @Override
        public void mouseLookFailed() {
            actions.showNotice("This system does not let Rewound move the pointer, so you aim with the cursor.");
        }
    }
}
