package example.tag;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.loop.RealTime;
import dev.rewound.serve.*;
import dev.rewound.session.*;
import dev.rewound.transport.*;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState.Phase;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** With no arguments it hosts a match against two bots. {@code serve [OPTIONS]} runs a server, and an address joins one. */
public final class Tag {
    private static final GrpcDialer DIALER = GrpcDialer.encrypted(Home.folder());

    private Tag() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            try (var server = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(Home.folder())))) {
                boolean brief = GraphicsEnvironment.isHeadless();
                var settings = LobbySettings.newBuilder()
                        .setCountdownSeconds(brief ? 1 : 3)
                        .setMap("Playground?Tags=" + (brief ? 3 : 10));
                play(JoinRequest.to(server.address(), "You", TagGame.Skin.CAT).creating(settings.build()), true);
            }
        } else if (args[0].equals("serve")) {
            ServeCommand.main(args);
        } else {
            play(JoinRequest.to(Address.parse(args[0]), "Guest", TagGame.Skin.OWL), false);
        }
    }

    /** Plays until a match ends: in a window or, with no display, as a bot. */
    private static void play(JoinRequest request, boolean addBots) {
        TagClient client = new TagClient(GraphicsEnvironment.isHeadless());
        Session session = new Session(request, DIALER, RealTime.on(EventQueue::invokeLater));
        session.play(client);
        CompletableFuture<Failure> end = new CompletableFuture<>();
        session.addListener(new SessionListener() {
            @Override
            public void joined() {
                System.out.println("Joined " + session.address().invite());
                if (addBots && session.lobby().getSeatsCount() == 1) {
                    addBot(JoinRequest.to(session.address(), "Rex", TagGame.Skin.DOG));
                    addBot(JoinRequest.to(session.address(), "Hoot", TagGame.Skin.OWL));
                }
            }

            @Override
            public void lobbyEvent(LobbyEvent event) {
                if (event.getPhase().getPhase() == Phase.RESULTS) {
                    System.out.println("Tags: " + scores(session));
                    session.leave();
                }
            }

            @Override
            public void ended(Failure why) {
                end.complete(why);
            }
        });
        if (!GraphicsEnvironment.isHeadless()) {
            EventQueue.invokeLater(() -> new TagWindow(session, client));
        }
        session.start();
        System.out.println(end.join().text());
        DIALER.close();
    }

    private static void addBot(JoinRequest request) {
        Session bot = new Session(request.asBot(), DIALER, DIALER.scheduler());
        bot.play(new TagClient(true));
        bot.start();
    }

    static String scores(Session session) {
        return session.lobby().getSeatsList().stream()
                .map(seat -> seat.getName() + " " + seat.getKills())
                .collect(Collectors.joining(", "));
    }
}
