package dev.rewound.ui.app;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.styled;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.link.LaggyDialer;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.TimerNames;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.SyncedTimer;
import dev.rewound.session.TimerListener;
import dev.rewound.settings.Settings;
import dev.rewound.ui.app.PageSelector.Page;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.chat.ChatField;
import dev.rewound.ui.inspector.Inspector;
import dev.rewound.ui.inspector.source.OwnShots;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.lobby.LobbyActions;
import dev.rewound.ui.lobby.LobbyModel;
import dev.rewound.ui.lobby.LobbyScreen;
import dev.rewound.ui.match.MatchActions;
import dev.rewound.ui.match.MatchScreen;
import dev.rewound.ui.sound.Sound;
import dev.rewound.ui.sound.SoundPlayer;
import dev.rewound.ui.spectator.LiveLobby;
import dev.rewound.ui.spectator.SpectatorScreen;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.TimerState;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows the page that a {@link PageSelector} names, brought up to date once a frame. It belongs to the JavaFX thread. */
final class SessionPages extends StackPane implements SessionListener, TimerListener, MatchActions {
    private final Session session;
    private final PageSelector selector;
    private final LobbyModel lobby;
    private final OwnShots shots;
    private final LobbyActions actions;
    private final Overlay overlay;
    private final ChatDraft draft;
    private final LobbyScreen lobbyScreen;
    private final Supplier<MatchScreen> newMatchScreen;
    /** Started by each change, so that a burst of changes costs one update. */
    private final FrameTimer nextFrame = new FrameTimer(elapsedMs -> update());

    private final StackPane holder = new StackPane();
    private final TravelFade travelFade = new TravelFade();
    private final Label warning = withId("warning", label("", "warning-banner"));
    private final StackPane warningLayer =
            styled(new StackPane(Widgets.shownWhen(warning.textProperty().isNotEmpty(), warning)), "warning-layer");
    private final @Nullable PracticePause practicePause;
    private @Nullable MatchScreen match;
    private @Nullable Inspector inspector;
    private @Nullable LiveLobby broadcast;
    private @Nullable SpectatorScreen spectator;
    private @Nullable Page shown;

    SessionPages(
            Session session,
            LaggyDialer dialer,
            LobbyActions actions,
            Overlay overlay,
            Settings settings,
            boolean practice) {
        practicePause = practice ? new PracticePause(session) : null;
        this.session = session;
        this.actions = actions;
        this.overlay = overlay;
        selector = new PageSelector(session);
        lobby = new LobbyModel(session, SessionPages::nowMicros);
        shots = OwnShots.record(session);
        SoundPlayer sounds = new SoundPlayer(settings);
        draft = new ChatDraft(session, overlay::notice);
        lobbyScreen = new LobbyScreen(lobby, draft, actions, overlay, settings, () -> sounds.play(Sound.TICK));
        newMatchScreen = () -> new MatchScreen(session, settings, dialer, draft, this, SessionPages::nowMicros);
        warning.setGraphic(Widgets.icon(Feather.ALERT_TRIANGLE));
        warningLayer.setMouseTransparent(true);
        Theme.addStylesheet(this, SessionPages.class, "session.css");
        getChildren().addAll(holder, travelFade, warningLayer);
        session.addListener(this);
        session.timer(TimerNames.SHUTDOWN).addListener(this);
        session.timer(TimerNames.COUNTDOWN).addListener(new TimerListener() {
            @Override
            public void completed(SyncedTimer timer) {
                sounds.play(Sound.GO);
            }
        });
        update();
    }

    @Override
    public void changed() {
        if (session.status() == Session.Status.CONNECTING || !session.seat().getSpectator()) {
            closeBroadcast();
        } else {
            // Not with the next frame, by when the match's first chunk may have passed.
            liveLobby();
        }
        nextFrame.start();
    }

    @Override
    public void updated(SyncedTimer shutdown) {
        nextFrame.start();
    }

    @Override
    public void requestFocus() {
        holder.getChildren().forEach(Node::requestFocus);
    }

    void resume() {
        selector.resume();
        update();
        requestFocus();
    }

    void inspectLastMatch() {
        open(session.seat().getSpectator() ? Page.SPECTATING : Page.OWN_SHOTS);
    }

    void close() {
        session.removeListener(this);
        session.timer(TimerNames.SHUTDOWN).removeListener(this);
        nextFrame.stop();
        closeInspector();
        closeBroadcast();
        holder.getChildren().clear();
        if (match != null) {
            match.close();
        }
    }

    @Override
    public void showNotice(String text) {
        overlay.notice(text);
    }

    @Override
    public boolean waitsForPlayer() {
        return practicePause != null;
    }

    @Override
    public void openMenu() {
        open(Page.LOBBY);
    }

    @Override
    public void openLastShot() {
        if (shots.any()) {
            open(Page.OWN_SHOTS);
        } else {
            overlay.notice("Fire a shot first; this key then opens it in the inspector.");
        }
    }

    private void open(Page page) {
        selector.open(page);
        update();
    }

    private void update() {
        nextFrame.stop();
        lobby.refresh();
        if (ArenaClient.of(session).arena().isPresent()) {
            // Travel is announced a second ahead, which is the time to load in.
            matchScreen();
        }
        boolean pausedOutOfSight = practicePause != null
                && selector.page() == Page.OWN_SHOTS
                && session.timer(TimerNames.MATCH).status() == TimerState.Status.PAUSED;
        warning.setText(pausedOutOfSight ? "Practice is paused. Press Esc to play on." : selector.warning());
        travelFade.show(selector.destination());
        boolean typing = ChatField.isBeingTypedIn(getScene());
        if (selector.page() != shown) {
            shown = selector.page();
            closeInspector();
            holder.getChildren().setAll(page(shown));
            warningLayer.pseudoClassStateChanged(PseudoClass.getPseudoClass("low"), inspector != null);
            if (typing && shown == Page.MATCH) {
                matchScreen().continueTyping();
            } else if (typing && shown == Page.LOBBY) {
                lobbyScreen.continueTyping();
            } else if (typing && shown == Page.SPECTATING) {
                spectatorScreen().continueTyping();
            } else {
                requestFocus();
            }
        }
        if (practicePause != null) {
            boolean away = shown != Page.MATCH || matchScreen().showsControls().getValue();
            // A host who only watches wants the bots to play on.
            practicePause.update(away && !session.seat().getSpectator());
        }
    }

    private static long nowMicros() {
        return System.nanoTime() / 1000;
    }

    private Node page(Page page) {
        return switch (page) {
            case CONNECTING ->
                Placeholder.loading(
                        actions.runsServer()
                                ? "Opening the lobby"
                                : "Joining " + session.address().hostAndPort(),
                        Widgets.button("Cancel", actions::leave));
            case LOBBY -> lobbyScreen;
            case MATCH -> matchScreen();
            case OWN_SHOTS -> keep(Inspector.lastShot(shots, this::resume));
            case SPECTATING -> spectatorScreen();
            case SPECTATED_SHOTS -> keep(Inspector.of(liveLobby().asSource(), this::resume));
        };
    }

    private MatchScreen matchScreen() {
        if (match == null) {
            match = newMatchScreen.get();
            match.showsControls().subscribe(nextFrame::start);
            match.muteChat(id -> LobbyEvents.seat(session.lobby(), id)
                    .filter(lobby.chat()::isMuted)
                    .isPresent());
        }
        return match;
    }

    private LiveLobby liveLobby() {
        if (broadcast == null) {
            broadcast = new LiveLobby(session, draft, lobby.chat()::isMuted, Workers.BACKGROUND);
        }
        return broadcast;
    }

    private SpectatorScreen spectatorScreen() {
        if (spectator == null) {
            spectator = SpectatorScreen.of(liveLobby(), new SpectatorScreen.Exits() {
                @Override
                public void back() {
                    open(Page.LOBBY);
                }

                @Override
                public void inspect(double timeMs, int shot) {
                    open(Page.SPECTATED_SHOTS);
                    Objects.requireNonNull(inspector).showMoment(timeMs, shot);
                }
            });
        }
        return spectator;
    }

    private void closeBroadcast() {
        if (broadcast != null) {
            broadcast.close();
            broadcast = null;
            spectator = null;
            shown = shown == Page.SPECTATING ? null : shown;
        }
    }

    private Inspector keep(Inspector opened) {
        inspector = opened;
        return opened;
    }

    private void closeInspector() {
        if (inspector != null) {
            inspector.close();
            inspector = null;
        }
    }
}
