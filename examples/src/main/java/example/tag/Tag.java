package example.tag;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.loop.RealTime;
import dev.rewound.serve.*;
import dev.rewound.session.*;
import dev.rewound.transport.*;
import dev.rewound.v1.*;
import example.tag.TagGame.Skin;
import java.awt.*;

/** With no arguments it hosts a match against two bots. {@code serve [OPTIONS]} runs a server, and an address joins one. */
public final class Tag {
    private static final GrpcDialer DIALER = GrpcDialer.encrypted(Home.folder());

    public static void main(String[] args) throws Exception {
        if (args.length == 0) {
            try (var server = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(Home.folder())))) {
                var settings = LobbySettings.newBuilder().setCountdownSeconds(3).setKillLimit(3);
                play(JoinRequest.to(server.address(), "You", Skin.CAT).creating(settings.build()), 2);
            }
        } else if (args[0].equals("serve")) {
            ServeCommand.main(args);
        } else {
            play(JoinRequest.to(Address.parse(args[0]), "Guest", Skin.OWL), 0);
        }
    }

    /** Plays in a window or, with no display, lets a bot play one match. */
    private static void play(JoinRequest request, int bots) {
        TagClient client = new TagClient();
        Session session = new Session(request, DIALER, RealTime.on(EventQueue::invokeLater));
        session.play(new TagGame(), client);
        session.addListener(new SessionListener() {
            @Override
            public void joined() {
                for (int seats = session.lobby().getSeatsCount(); seats <= bots; seats++) {
                    JoinRequest join = JoinRequest.to(session.address(), "Bot", Skin.DOG);
                    Session bot = new Session(join.asBot(), DIALER, DIALER.scheduler());
                    bot.play(new TagGame(), new TagClient());
                    bot.start();
                }
            }

            @Override
            public void lobbyEvent(LobbyEvent event) {
                if (event.hasMatchEnd() && client.bot) {
                    session.leave();
                }
            }
        });
        if (!GraphicsEnvironment.isHeadless()) {
            EventQueue.invokeLater(() -> new TagWindow(session, client));
        }
        session.start();
        System.out.println(session.awaitEnd().text());
        DIALER.close();
    }
}
