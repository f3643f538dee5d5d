package dev.rewound.bench;

import dev.rewound.address.Address;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.bot.Bot;
import dev.rewound.cli.StateRate;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.session.Connection;
import dev.rewound.session.Failure;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.StreamListener;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TravelOrder;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;

/** Bots that never settle. Once {@link #fill} has returned, it belongs to the dialer's thread. */
final class Churn {
    /** Counts since the last were taken. */
    static final class Tally {
        long present;
        double statesPerSecond;
        int joins;
        int drops;
        int travels;
        int failures;
    }

    private static final int PER_LOBBY = 8;
    private static final LobbySettings ROOMY =
            LobbySettings.newBuilder().setSize(32).setMatchSeconds(90).build();

    final List<String> failures = new CopyOnWriteArrayList<>();

    private final GrpcDialer dialer;
    private final StateRate states;
    private final Random random = new Random(1);
    private final List<Address> lobbies = new ArrayList<>();
    private final List<Player> hosts = new ArrayList<>();
    private final List<Player> guests = new ArrayList<>();
    private Tally tally = new Tally();
    private int named;

    Churn(GrpcDialer dialer) {
        this.dialer = dialer;
        this.states = new StateRate(dialer.scheduler()::nowMicros);
    }

    /** Each lobby's host stays, so that no lobby ends under those who travel to it. */
    List<Address> fill(Address server, int bots) {
        for (int i = 0; i < bots; i++) {
            boolean host = i % PER_LOBBY == 0;
            var player = new Player(host ? request(server).creating(ROOMY) : request(lobbies.get(lobbies.size() - 1)));
            Address lobby = Joining.start(player.session).join();
            (host ? hosts : guests).add(player);
            if (host) {
                lobbies.add(lobby);
            }
        }
        return lobbies;
    }

    /** One bot is replaced, one is cut off, one goes to another lobby, and now and then a whole lobby travels. */
    void stir() {
        guests.remove(random.nextInt(guests.size())).session.leave();
        any(guests).cutOff();
        any(guests).session.travelTo(any(lobbies));
        var newcomer = new Player(request(any(lobbies)));
        guests.add(newcomer);
        newcomer.session.start();
        tally.travels++;
        if (random.nextInt(10) == 0) {
            var order = TravelOrder.newBuilder().setUrl("?restart").setReconnect(random.nextBoolean());
            any(hosts).session.command(HostCommand.newBuilder().setTravel(order).build());
            tally.travels++;
        }
    }

    Tally takeTally() {
        Tally taken = tally;
        taken.present = present(hosts) + present(guests);
        taken.statesPerSecond = states.take();
        tally = new Tally();
        return taken;
    }

    private static long present(List<Player> players) {
        return players.stream()
                .filter(player -> player.session.status() != Session.Status.ENDED)
                .count();
    }

    private JoinRequest request(Address address) {
        return JoinRequest.to(address, "Bot " + ++named, any(List.of(Skin.values())));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private final class Player implements SessionListener {
        final Session session;
        private Connection connection;

        Player(JoinRequest request) {
            session = new Session(request, this::dial, dialer.scheduler());
            Bot.drive(session, dialer.scheduler(), new Random(random.nextLong()));
            session.addListener(this);
            states.watch(session);
        }

        /** To the session, a close that it did not ask for is a lost connection. */
        private Connection dial(Address address, StreamListener inbox) {
            connection = dialer.dial(address, new StreamListener() {
                @Override
                public void opened() {
                    inbox.opened();
                }

                @Override
                public void received(ServerMessage message, long localMicros) {
                    inbox.received(message, localMicros);
                }

                @Override
                public void closed(Failure failure) {
                    inbox.closed(failure.equals(Failure.LEFT) ? new Failure(Failure.Kind.LOST, "Cut off.") : failure);
                }
            });
            return connection;
        }

        void cutOff() {
            if (session.status() == Session.Status.JOINED) {
                connection.close();
                tally.drops++;
            }
        }

        @Override
        public void joined() {
            tally.joins++;
        }

        @Override
        public void changed() {
            if (session.lobby().getNeedsReady()
                    && ArenaClient.of(session).arena().isEmpty()
                    && !session.seat().getReady()) {
                session.setReady(true);
            }
        }

        @Override
        public void ended(Failure failure) {
            if (failure.kind() != Failure.Kind.LEFT) {
                tally.failures++;
                failures.add(failure.text());
            }
        }
    }
}
