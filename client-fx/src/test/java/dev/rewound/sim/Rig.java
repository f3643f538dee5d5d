package dev.rewound.sim;

import dev.rewound.address.Address;
import dev.rewound.admission.LobbyServer;
import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.bot.Bot;
import dev.rewound.directory.Directory;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.game.Game;
import dev.rewound.lab.ClockLab;
import dev.rewound.link.LaggyDialer;
import dev.rewound.link.Link;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.peer.DatagramRouter;
import dev.rewound.recording.Recorder;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.Skin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The real server and real sessions on virtual time, from a seed. A fault in a lobby fails the test. */
public final class Rig {
    public static final Address SERVER = Address.of("127.0.0.1", Address.DEFAULT_PORT);

    private static final double MOST_DRIFT = 50e-6;
    private static final long POLL_MICROS = 1_000;

    /** A session, and the parts of its surroundings that a test can disturb. */
    public record Client(Session session, ClientClock clock, Cable cable, LaggyDialer link) {
        public Optional<Arena> arena() {
            return ArenaClient.of(session).arena();
        }

        public Optional<ClockLab> clockLab() {
            return ArenaClient.of(session).clockLab();
        }
    }

    /** Its clock is true server time. */
    public final VirtualTime time;

    public final SplittableRandom random;
    public final LobbyServer lobbyServer;

    private final Map<Integer, Cable.Server> servers = new HashMap<>();
    private final LobbyServerOptions options;
    private final Recorder recorder;
    private Consumer<JudgedShot> onJudged = shot -> {};
    private int names;

    public Rig(long seed) {
        this(seed, 0, new MemoryDirectory(), Recorder.withoutFiles(() -> 0));
    }

    public Rig(long seed, long uptimeMicros, Directory directory, Recorder recorder, Game... games) {
        this.options = games.length == 0
                ? LobbyServerOptions.dedicated()
                : LobbyServerOptions.dedicated().withGames(games);
        this.time = new VirtualTime(uptimeMicros);
        this.random = new SplittableRandom(seed);
        this.recorder = recorder;
        this.lobbyServer = addServer(SERVER.port(), directory);
    }

    /** Starts another server, at this port of the same host. */
    public LobbyServer addServer(int port, Directory directory) {
        LobbyServerListener listener = new LobbyServerListener() {
            @Override
            public void failed(String code, RuntimeException fault) {
                throw new AssertionError("lobby " + code + " failed", fault);
            }

            @Override
            public void judged(JudgedShot shot) {
                onJudged.accept(shot);
            }
        };
        LobbyServer added =
                new LobbyServer(options.withListener(listener), time, () -> time, directory, recorder, random.split());
        directory.open(Address.of(SERVER.host(), port).invite());
        var datagrams = new DatagramRouter(false, new SplittableRandom(time.nowMicros() + port));
        servers.put(port, new Cable.Server(added, datagrams, new HashMap<>(), time));
        return added;
    }

    /** New connections to this port are refused. Cut the clients' cables to end the old ones. */
    public void removeServer(int port) {
        servers.remove(port);
    }

    /** Hears each shot as the server judges it. */
    public void onJudged(Consumer<JudgedShot> listener) {
        onJudged = onJudged.andThen(listener);
    }

    /** A request with a fresh name and the next skin. */
    public JoinRequest request(Address address) {
        return JoinRequest.to(
                address, "Player " + ++names, List.of(Skin.values()).get(names % Skin.values().length));
    }

    /** Starts a session. Nothing happens until time passes, so listeners can still be added. */
    public Client connect(JoinRequest request, Link link) {
        return connect(request, link, ArenaClient::of);
    }

    /** The same, for another game than the arena. */
    public Client connect(JoinRequest request, Link link, Consumer<Session> giveGame) {
        ClientClock clock = new ClientClock(
                time, random.nextLong(-(1L << 42), 1L << 42), random.nextDouble(-MOST_DRIFT, MOST_DRIFT));
        ClientClock network = clock.twin();
        Cable cable = new Cable(address -> servers.get(address.port()), network);
        LaggyDialer laggy = new LaggyDialer(cable, network, link, random.nextLong());
        Session session = new Session(request, laggy, clock);
        giveGame.accept(session);
        session.start();
        return new Client(session, clock, cable, laggy);
    }

    /** Connects, and lets time pass until the session has a seat or has ended. */
    public Client join(JoinRequest request, Link link) {
        Client client = connect(request, link);
        runUntil(() -> client.session().status() != Session.Status.CONNECTING, 20);
        return client;
    }

    public Client host(LobbySettings.Builder settings, Link link) {
        return join(request(SERVER).creating(settings.build()), link);
    }

    public Client joinLobbyOf(Client member, Link link) {
        return join(request(member.session().address().withoutOption(Address.SPECTATE)), link);
    }

    public Client spectate(Client member, Link link) {
        return join(request(member.session().address().withOption(Address.SPECTATE, "1")), link);
    }

    /** Lets a bot play for this client, from the next map that it enters. */
    public Bot drive(Client client) {
        return Bot.drive(client.session(), client.clock(), random.split());
    }

    public void run(double seconds) {
        time.advance(Math.round(seconds * 1e6));
    }

    /** Stops within a millisecond of the condition coming true, and fails if it does not in time. */
    public void runUntil(BooleanSupplier condition, double seconds) {
        for (long left = Math.round(seconds * 1e6); !condition.getAsBoolean(); left -= POLL_MICROS) {
            if (left <= 0) {
                throw new AssertionError("still waiting after " + seconds + " virtual seconds");
            }
            time.advance(POLL_MICROS);
        }
    }
}
