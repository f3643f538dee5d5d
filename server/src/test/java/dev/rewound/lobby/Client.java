package dev.rewound.lobby;

import dev.rewound.admission.LobbyServer;
import dev.rewound.game.Delivery;
import dev.rewound.geometry.Vec3;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.Peer;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.replay.MatchTrace;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.Input;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Login;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Placement;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TravelOrder;
import dev.rewound.v1.Trigger;
import dev.rewound.v1.Welcome;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Command;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A scripted client with no delay. It mirrors the lobby, pings each second, loads at once and acknowledges snapshots. */
public final class Client implements Peer {
    public final List<ServerMessage> received = new ArrayList<>();
    public final ClientStream stream;
    public LobbyState lobby = LobbyState.getDefaultInstance();
    public Welcome welcome = Welcome.getDefaultInstance();
    Frame frame = new Frame(0, List.of());
    boolean loads = true;
    boolean silent;
    boolean closed;
    int roundTripMicros;

    private final VirtualTime time;
    private final String address;
    private SnapshotDecoder decoder = new SnapshotDecoder();
    private Placement placement = Placement.getDefaultInstance();
    private long placedMicros;
    private long shots;

    Client(VirtualTime time, LobbyServer lobbyServer, String address) {
        this.time = time;
        this.address = address;
        stream = lobbyServer.connect(this);
    }

    public int id() {
        return welcome.getSeat();
    }

    public boolean seated() {
        return id() != 0 && !closed;
    }

    public String code() {
        return lobby.getCode();
    }

    String url() {
        return lobby.getWorld().getUrl();
    }

    public Seat seatOf(Client member) {
        return LobbyEvents.seat(lobby, member.id()).orElseThrow();
    }

    public List<String> names() {
        return lobby.getSeatsList().stream().map(Seat::getName).toList();
    }

    TimerState timer(String name) {
        return LobbyEvents.timer(lobby, name);
    }

    public Login.Builder loginFor(String name) {
        return Server.login(name).setCode(code());
    }

    public Login.Builder resuming() {
        return loginFor(seatOf(this).getName()).setResumeToken(welcome.getResumeToken());
    }

    public <T> List<T> all(Predicate<ServerMessage> kind, Function<ServerMessage, T> content) {
        return received.stream().filter(kind).map(content).toList();
    }

    public List<LobbyEvent> events() {
        return all(ServerMessage::hasEvent, ServerMessage::getEvent);
    }

    public List<String> notices() {
        return all(ServerMessage::hasNotice, ServerMessage::getNotice);
    }

    /** The text of every line and announcement that reached this connection, with those in its Welcome. */
    List<String> chat() {
        return Stream.concat(
                        welcome.getChatList().stream(),
                        events().stream()
                                .filter(event -> event.hasChat() || event.hasAnnouncement())
                                .map(event -> event.hasChat() ? event.getChat() : event.getAnnouncement()))
                .map(ChatLine::getText)
                .toList();
    }

    Seat seat() {
        return seatOf(this);
    }

    List<Integer> teams() {
        return lobby.getSeatsList().stream().map(Seat::getTeam).toList();
    }

    void spectate(boolean watch) {
        ask(message().setSpectate(watch));
    }

    List<Refusal.Reason> refusals() {
        return all(ServerMessage::hasRefused, message -> message.getRefused().getReason());
    }

    public ServerMessage last() {
        return received.get(received.size() - 1);
    }

    public Refusal goodbye() {
        return last().getGoodbye();
    }

    public Refusal.Reason goodbyeReason() {
        return goodbye().getReason();
    }

    MatchTrace trace() {
        MatchTrace trace = new MatchTrace();
        all(ServerMessage::hasTrace, ServerMessage::getTrace).forEach(trace::accept);
        return trace;
    }

    void ask(ClientMessage.Builder message) {
        post(message);
        time.advance(0);
    }

    public void post(ClientMessage.Builder message) {
        if (!silent) {
            stream.received(message.build());
        }
    }

    public static ClientMessage.Builder message() {
        return ClientMessage.newBuilder();
    }

    public static HostCommand.Builder command() {
        return HostCommand.newBuilder();
    }

    public void order(HostCommand.Builder command) {
        ask(message().setHost(command));
    }

    void change(Function<LobbySettings.Builder, LobbySettings.Builder> change) {
        order(command().setSettings(change.apply(lobby.getSettings().toBuilder())));
    }

    void travel(String url) {
        travel(TravelOrder.newBuilder().setUrl(url));
    }

    void travel(TravelOrder.Builder order) {
        order(command().setTravel(order));
    }

    void timer(String name, TimerCommand.Action action) {
        ask(message().setTimer(TimerCommand.newBuilder().setName(name).setAction(action)));
    }

    public void startTimer(String name, long durationMicros) {
        ask(message().setTimer(TimerCommand.newBuilder().setName(name).setDurationMicros(durationMicros)));
    }

    public void leave() {
        ask(message().setLeave(true));
    }

    public void drop() {
        closed = true;
        stream.closed();
        time.advance(0);
    }

    ClientMessage.Builder inWorld() {
        return message().setGeneration(lobby.getWorld().getGeneration());
    }

    /** Two shots to the head of someone who stands in plain sight, once their spawn protection is over. */
    void kill(Client target) {
        long spawnedMicros = Math.max(target.placedMicros, lobby.getWorld().getStartMicros());
        time.advance(Math.max(0, spawnedMicros + Weapon.SPAWN_PROTECTION_MICROS - time.nowMicros()));
        Vec3 head = Body.of(target.placement.getBodyList()).position().plus(new Vec3(0, 1.68, 0));
        Aim aim = Aim.along(head.minus(Body.of(placement.getBodyList()).muzzle()));
        for (int i = 0; i < 2; i++) {
            time.advance(Server.SECOND / 2);
            ask(inWorld()
                    .setInput(input().addAllCommands(Collections.nCopies(
                                    Weapon.COOLDOWN_STEPS, new Command(false, 0, false, false, aim).pack()))
                            .setTrigger(Trigger.newBuilder().setId(++shots))));
        }
    }

    private Input.Builder input() {
        return Input.newBuilder().setPlacement(placement.getNumber()).setAcknowledged(frame.number());
    }

    @Override
    public void send(ServerMessage message, Delivery delivery) {
        if (closed) {
            return;
        }
        received.add(message);
        switch (message.getKindCase()) {
            case WELCOME -> {
                welcome = message.getWelcome();
                lobby = welcome.getLobby();
                load();
                ping();
            }
            case EVENT -> {
                boolean watched = watches();
                lobby = LobbyEvents.apply(lobby, message.getEvent());
                if (message.getEvent().hasTravel() || (watched && !watches())) {
                    load();
                }
            }
            case PLACEMENT -> {
                placement = message.getPlacement();
                placedMicros = time.nowMicros();
            }
            case SNAPSHOT -> {
                frame = decoder.decode(message.getSnapshot());
                if (frame.number() % 10 == 0) {
                    post(inWorld().setInput(input()));
                }
            }
            default -> {}
        }
    }

    private boolean watches() {
        return LobbyEvents.seat(lobby, id()).filter(Seat::getSpectator).isPresent();
    }

    private void load() {
        decoder = new SnapshotDecoder();
        frame = new Frame(0, List.of());
        if (loads && !url().startsWith("Lobby")) {
            post(inWorld().setLoaded(true));
        }
    }

    private void ping() {
        time.postAt(time.nowMicros() + Server.SECOND, now -> {
            if (!closed) {
                post(message().setPing(Ping.newBuilder().setClientMicros(now).setRoundTripMicros(roundTripMicros)));
                ping();
            }
        });
    }

    @Override
    public boolean ready() {
        return true;
    }

    @Override
    public void close() {
        closed = true;
    }

    @Override
    public String address() {
        return address;
    }
}
