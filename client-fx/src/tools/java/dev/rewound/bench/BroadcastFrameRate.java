package dev.rewound.bench;

import dev.rewound.broadcast.BotMatch;
import dev.rewound.session.Session;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.spectator.LiveLobby;
import dev.rewound.ui.spectator.SpectatorScreen;
import dev.rewound.ui.stage.Screen;
import dev.rewound.v1.LobbySettings;
import javafx.application.Platform;

/** {@link FrameRate}'s figures for the broadcast of 16 bots in two teams, with a delay, the director and every panel on. */
public final class BroadcastFrameRate implements SpectatorScreen.Exits {
    private static final int PLAYERS = 16;

    private BroadcastFrameRate() {}

    public static void main(String[] arguments) {
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> Platform.setImplicitExit(false));
        try {
            BotMatch match = new BotMatch(
                    1, PLAYERS, LobbySettings.newBuilder().setTeams(2).setSpectatorDelaySeconds(3));
            Session session = match.spectator.session();
            SpectatorScreen screen = Screen.read(() -> {
                LiveLobby lobby = new LiveLobby(
                        session, new ChatDraft(session, System.err::println), seat -> false, Workers.BACKGROUND);
                match.fill().rig.run(15);
                return SpectatorScreen.of(lobby, new BroadcastFrameRate());
            });
            FrameRate.printHead();
            FrameRate.measure(PLAYERS, screen, match.rig);
        } finally {
            Platform.exit();
        }
    }

    @Override
    public void back() {}

    @Override
    public void inspect(double timeMs, int shot) {}
}
