package dev.rewound.session;

import com.google.common.base.Preconditions;
import com.google.common.collect.EvictingQueue;
import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.datagram.PathStatus;
import dev.rewound.game.Delivery;
import dev.rewound.game.Game;
import dev.rewound.game.GameClient;
import dev.rewound.game.GameSkin;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Protocol;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TimerNames;
import dev.rewound.time.Alarm;
import dev.rewound.time.ClockEstimator;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.FollowTrace;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Pong;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.Welcome;
import dev.rewound.v1.World;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One member's whole stay, across lobby, maps and reconnections. The window and the bots both drive it. It belongs to
 * its scheduler's thread: every method but {@link #start} and {@link #awaitEnd} is called there, and listeners hear
 * it there.
 */
public final class Session {
    public enum Status {
        CONNECTING,
        JOINED,
        RECONNECTING,
        ENDED
    }

    private static final int KEPT_CHAT_LINES = 200;
    private static final Refusal NOT_CONNECTED =
            Refusals.of(Refusal.Reason.RECONNECT, "You are not connected just now; try again in a moment.");

    private final Dialer dialer;
    private final Scheduler scheduler;
    private final List<SessionListener> listeners = new CopyOnWriteArrayList<>();
    private final ConnectorListener connectorListener = new ConnectorListener();

    private final SessionGame game = new SessionGame(local -> clock().serverMicros(local), this::send);
    private final SessionTimers timers;
    private final Alarm alarm;
    private final Queue<ChatLine> chat = EvictingQueue.create(KEPT_CHAT_LINES);
    private final CompletableFuture<Failure> failure = new CompletableFuture<>();

    private Connector connector;
    private Status status = Status.CONNECTING;

    private @Nullable Refusal refusal;
    private LobbyState lobby = LobbyState.getDefaultInstance();

    private int seatId;
    private @Nullable String unconfirmedSkin;
    private @Nullable World entered;

    private ClockEstimator clock = new ClockEstimator();
    private long serverId;
    private long nowLocalMicros = Long.MIN_VALUE / 2;
    private long nextPingLocalMicros;

    public Session(JoinRequest request, Dialer dialer, Scheduler scheduler) {
        this.dialer = dialer;
        this.scheduler = scheduler;
        this.timers = new SessionTimers(
                this::serverMicros, command -> ask(ClientMessage.newBuilder().setTimer(command)));
        this.alarm = new Alarm(scheduler, this::advance);
        this.connector = new Connector(request, dialer, scheduler, connectorListener);
    }

    public void addListener(SessionListener listener) {
        listeners.add(listener);
    }

    public void removeListener(SessionListener listener) {
        listeners.remove(listener);
    }

    /**
     * Gives the session a game, which its login then names, and that game's client half. Call it before {@link #start}.
     * A session without a game takes part in the lobby, and stands idle in matches.
     */
    public void play(Game played, GameClient client) {
        Preconditions.checkState(
                game.client().isEmpty() && seatId == 0, "A session is given its game once, before it starts.");
        game.set(played, client);
        connector.nameGame(played.name());
    }

    public Optional<GameClient> gameClient() {
        return game.client();
    }

    /** Lets a game tell those of this session's listeners that are of its own type. */
    public <L extends SessionListener> void tell(Class<L> type, Consumer<L> event) {
        for (SessionListener listener : listeners) {
            if (type.isInstance(listener)) {
                event.accept(type.cast(listener));
            }
        }
    }

    /** Connects. Call it once, from any thread, after adding listeners. */
    public void start() {
        connector.start();
    }

    /** Waits until the session has ended, and says why it did. For any thread but the session's own. */
    public Failure awaitEnd() {
        return failure.join();
    }

    /** Gives up the seat and ends the session. */
    public void leave() {
        connector.leave(nowLocalMicros);
        end(Failure.LEFT, null);
    }

    /** Gives up the seat and joins another lobby, on this server or another, with the same name and skin. */
    public void travelTo(Address destination) {
        if (status == Status.ENDED) {
            return;
        }
        connector.leave(nowLocalMicros);
        connector = new Connector(
                connector.request().travelling(destination, skin(), seat()), dialer, scheduler, connectorListener);
        connector.start();
        lobby = LobbyState.getDefaultInstance();
        chat.clear();
        entered = null;
        timers.endAll();
        disconnect(Status.CONNECTING);
    }

    public Status status() {
        return status;
    }

    /** Why the session ended. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure.getNow(null));
    }

    /** The server's reason, if it was the server that ended the session. */
    public Optional<Refusal> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** The lobby's address with its code once joined; otherwise the address last tried. */
    public Address address() {
        return status == Status.JOINED ? connector.request().address() : connector.dialled();
    }

    /** A secret that takes this seat, and lets a host's bots in. */
    public ByteString resumeToken() {
        return connector.token();
    }

    /** Empty until joined. */
    public LobbyState lobby() {
        return lobby;
    }

    /** This member's seat; one with id 0 until joined. */
    public Seat seat() {
        return LobbyEvents.seat(lobby, seatId).orElse(Seat.getDefaultInstance());
    }

    public boolean isHost() {
        return seat().getId() != 0 && lobby.getHost() == seatId;
    }

    /** Whether another seat is on this member's team. */
    public boolean isTeammate(int seat) {
        return LobbyEvents.seat(lobby, seat)
                .filter(other -> Team.together(seat(), other))
                .isPresent();
    }

    /** The world last entered. While it differs from the lobby's, travel is under way. */
    public Optional<World> enteredWorld() {
        return Optional.ofNullable(entered);
    }

    /** Replaced when the session moves to another server. */
    public ClockEstimator clock() {
        return clock;
    }

    /** Whether the game's messages are going as datagrams, and how many of those are lost. */
    public PathStatus path() {
        return connector.pathStatus(nowLocalMicros);
    }

    /** The estimate of server time, as of the last {@link #advance}. */
    public long serverMicros() {
        return clock.serverMicros(nowLocalMicros);
    }

    /** Always the same object for a name, whether or not the timer has been started. */
    public SyncedTimer timer(String name) {
        SyncedTimer timer = timers.named(name, lobby);
        setAlarm();
        return timer;
    }

    /** The timer that ends the lobby's phase: {@code match}, {@code results}, or else {@code countdown}. */
    public SyncedTimer phaseTimer() {
        return timer(
                switch (lobby.getPhase()) {
                    case PLAYING -> TimerNames.MATCH;
                    case RESULTS -> TimerNames.RESULTS;
                    default -> TimerNames.COUNTDOWN;
                });
    }

    /** The same skin again sends nothing. A change that a dropped connection lost is sent again. */
    public void setSkin(GameSkin skin) {
        if (!skin.label().equals(skin())) {
            unconfirmedSkin = skin.label();
            send(ClientMessage.newBuilder().setSkin(skin.label()));
        }
    }

    public void setReady(boolean ready) {
        ask(ClientMessage.newBuilder().setReady(ready));
    }

    public void chat(String text) {
        ask(ClientMessage.newBuilder().setChat(text));
    }

    /** Reaches only those who are on this player's team now. */
    public void chatToTeam(String text) {
        ask(ClientMessage.newBuilder().setTeamChat(text));
    }

    /** The last lines and announcements, oldest first, beginning with some from before this member joined. */
    public List<ChatLine> chatLines() {
        return List.copyOf(chat);
    }

    public void joinTeam(Team team) {
        ask(ClientMessage.newBuilder().setTeam(team.number()));
    }

    /** Switches to watching, or to playing. In a match with a spectator delay, the seat is {@code switching} until it is over. */
    public void setSpectating(boolean watch) {
        ask(ClientMessage.newBuilder().setSpectate(watch));
    }

    public void command(HostCommand command) {
        ask(ClientMessage.newBuilder().setHost(command));
    }

    /** Asks for the trace of the running or last match, which arrives at {@link SessionListener#trace}. */
    public void followTrace() {
        send(ClientMessage.newBuilder().setFollow(FollowTrace.getDefaultInstance()));
    }

    /** Does whatever is due. The session wakes itself; a screen calls this before it reads a timer for a frame. */
    public void advance(long localMicros) {
        nowLocalMicros = Math.max(nowLocalMicros, localMicros);
        if (status == Status.JOINED && nowLocalMicros >= nextPingLocalMicros) {
            Ping.Builder ping =
                    Ping.newBuilder().setClientMicros(localMicros).setRoundTripMicros((int) clock.roundTripMicros());
            send(ClientMessage.newBuilder().setPing(ping));
            nextPingLocalMicros = clock.nextPingMicros(nowLocalMicros);
        }
        timers.advance();
        World world = lobby.getWorld();
        if (travelling() && serverMicros() >= world.getStartMicros()) {
            entered = world;
            tellChange(listener -> listener.entered(world));
        }
        game.advance(nowLocalMicros);
        setAlarm();
    }

    private boolean travelling() {
        return status == Status.JOINED && !lobby.getWorld().equals(entered);
    }

    private void setAlarm() {
        if (status == Status.JOINED || status == Status.RECONNECTING) {
            long serverDue = Math.min(
                    timers.nextWakeMicros(), travelling() ? lobby.getWorld().getStartMicros() : Long.MAX_VALUE);
            long due = Math.min(
                    clock.localMicros(serverDue), status == Status.JOINED ? nextPingLocalMicros : Long.MAX_VALUE);
            alarm.ringBy(Math.max(nowLocalMicros + 1, Math.min(due, game.nextWakeMicros())));
        }
    }

    private String skin() {
        if (unconfirmedSkin != null) {
            return unconfirmedSkin;
        }
        return seat().getId() == 0 ? connector.request().login().getSkin() : seat().getSkin();
    }

    /** Sends what the user asked for, or says why not. It is not kept for later, when it might mean something else. */
    private void ask(ClientMessage.Builder message) {
        if (status == Status.CONNECTING || status == Status.RECONNECTING) {
            tell(listener -> listener.refused(NOT_CONNECTED));
        } else {
            send(message);
        }
    }

    private void send(ClientMessage.Builder message) {
        send(message, Delivery.RELIABLE);
    }

    private void send(ClientMessage.Builder message, Delivery delivery) {
        if (status == Status.JOINED) {
            connector.send(message.build(), delivery, nowLocalMicros);
        }
    }

    private void onMessage(ServerMessage message, long arrivalLocalMicros) {
        switch (message.getKindCase()) {
            case WELCOME -> onWelcome(message.getWelcome(), arrivalLocalMicros);
            case PONG -> onPong(message.getPong(), arrivalLocalMicros);
            case EVENT -> onEvent(message.getEvent());
            case TRACE -> tell(listener -> listener.trace(message.getTrace()));
            case NOTICE -> tell(listener -> listener.notice(message.getNotice()));
            case REFUSED -> {
                unconfirmedSkin = null;
                tell(listener -> listener.refused(message.getRefused()));
            }
            default -> {
                if (Protocol.forGame(message)) {
                    game.received(message, arrivalLocalMicros);
                }
            }
        }
    }

    private void onWelcome(Welcome welcome, long arrivalLocalMicros) {
        if (welcome.getServerId() != serverId) {
            serverId = welcome.getServerId();
            // The last server's anchors are in its own time, and this one numbers its runs afresh.
            timers.endAll();
            clock = new ClockEstimator();
        }
        onPong(welcome.getPong(), arrivalLocalMicros);
        status = Status.JOINED;
        seatId = welcome.getSeat();
        lobby = welcome.getLobby();
        nextPingLocalMicros = nowLocalMicros;
        if (seat().getSkin().equals(unconfirmedSkin)) {
            unconfirmedSkin = null;
        } else if (unconfirmedSkin != null) {
            send(ClientMessage.newBuilder().setSkin(unconfirmedSkin));
        }
        load();
        timers.refreshAll(lobby);
        tellChange(SessionListener::joined);
        // A delay sends lines out of their order, so their numbers alone cannot tell which are new.
        welcome.getChatList().stream().filter(line -> !chat.contains(line)).forEach(this::addChat);
    }

    private void onPong(Pong pong, long arrivalLocalMicros) {
        clock.add(pong.getClientMicros(), pong.getServerMicros(), arrivalLocalMicros);
    }

    private void onEvent(LobbyEvent event) {
        boolean watched = seat().getSpectator();
        lobby = LobbyEvents.apply(lobby, event);
        switch (event.getKindCase()) {
            case TRAVEL -> load();
            case ROLE -> {
                if (watched != seat().getSpectator()) {
                    switchRole();
                }
            }
            case CHAT -> onChat(event.getChat());
            case ANNOUNCEMENT -> onChat(event.getAnnouncement());
            case TIMER -> timers.refresh(event.getTimer().getName(), lobby);
            case TIMER_REMOVED -> timers.refresh(event.getTimerRemoved(), lobby);
            case SKIN -> unconfirmedSkin = seat().getSkin().equals(unconfirmedSkin) ? null : unconfirmedSkin;
            default -> {}
        }
        tellChange(listener -> listener.lobbyEvent(event));
    }

    private void onChat(ChatLine line) {
        // A released server does not name the speaker.
        addChat(LobbyEvents.seat(lobby, line.getSeat())
                .map(speaker -> line.toBuilder().setName(speaker.getName()).build())
                .orElse(line));
    }

    private void addChat(ChatLine line) {
        chat.add(line);
        tell(listener -> listener.chat(line));
    }

    private void switchRole() {
        load();
        if (seat().getSpectator()) {
            game.disconnect();
        }
    }

    private void load() {
        game.load(lobby.getWorld(), seat(), nowLocalMicros);
    }

    private void disconnect(Status next) {
        status = next;
        game.disconnect();
        tell(SessionListener::changed);
    }

    private void end(Failure why, @Nullable Refusal reason) {
        if (status != Status.ENDED) {
            refusal = reason;
            failure.complete(why);
            disconnect(Status.ENDED);
            tell(listener -> listener.ended(why));
        }
    }

    private void tell(Consumer<SessionListener> event) {
        listeners.forEach(event);
    }

    private void tellChange(Consumer<SessionListener> event) {
        tell(event);
        tell(SessionListener::changed);
    }

    /** An inner class, so that these methods are not part of the session's API. */
    private final class ConnectorListener implements Connector.Listener {
        @Override
        public void received(ServerMessage message, long arrivalLocalMicros, long localMicros) {
            nowLocalMicros = Math.max(nowLocalMicros, localMicros);
            try {
                onMessage(message, arrivalLocalMicros);
            } catch (RefusedException e) {
                ended(Failure.unreadable(e.getMessage()), null);
            }
            if (message.hasWelcome()) {
                advance(localMicros);
            }
            setAlarm();
        }

        @Override
        public void dropped() {
            if (status == Status.JOINED) {
                disconnect(Status.RECONNECTING);
            }
        }

        @Override
        public void sentAway(Address destination) {
            travelTo(destination);
        }

        @Override
        public void ended(Failure why, @Nullable Refusal reason) {
            connector.stop();
            end(why, reason);
        }
    }
}
