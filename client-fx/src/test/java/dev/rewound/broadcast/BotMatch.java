package dev.rewound.broadcast;

import dev.rewound.bot.BotLevel;
import dev.rewound.bot.CombatBot;
import dev.rewound.link.Link;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.SessionListener;
import dev.rewound.sim.Rig;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.TraceChunk;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;

/** Bots playing in a lobby on virtual time, with a spectator. */
public final class BotMatch {
    private static final List<String> NAMES =
            List.of("Ember", "Flint", "Juniper", "Moss", "Pike", "Wren", "Sable", "Orla");
    private static final List<Link> LINKS =
            List.of(Link.parse("rtt=40 jitter=5"), Link.parse("rtt=100 jitter=10"), Link.parse("rtt=180 jitter=20"));

    public final Rig rig;
    public final List<Rig.Client> players = new ArrayList<>();
    public final Rig.Client spectator;

    private final int size;

    /** The host and the spectator are in the lobby, and the countdown waits for {@link #fill}. */
    public BotMatch(long seed, int size, LobbySettings.Builder settings) {
        this.size = size;
        rig = new Rig(seed);
        join(request()
                .creating(settings.setSize(Math.max(8, size))
                        .setPlayersNeeded(size)
                        .setCountdownSeconds(3)
                        .build()));
        spectator = rig.spectate(players.get(0), Link.NONE);
    }

    public BotMatch fill() {
        while (players.size() < size) {
            join(request().at(players.get(0).session().address()));
        }
        return this;
    }

    /** Fills the lobby, and returns the whole of its first match. */
    public MatchTrace play() {
        MatchTrace match = new MatchTrace();
        spectator.session().addListener(new SessionListener() {
            @Override
            public void trace(TraceChunk chunk) {
                match.accept(chunk);
            }
        });
        fill().rig.runUntil(match::finished, 4000);
        return match;
    }

    private JoinRequest request() {
        int index = players.size();
        String name = NAMES.get(index % NAMES.size()) + (index < NAMES.size() ? "" : " " + (1 + index / NAMES.size()));
        return JoinRequest.to(Rig.SERVER, name, List.of(Skin.values()).get(index % Skin.values().length))
                .asBot();
    }

    private void join(JoinRequest request) {
        Rig.Client client = rig.join(request, LINKS.get(players.size() % LINKS.size()));
        CombatBot.drive(client.session(), client.clock(), rig.random.split(), () -> BotLevel.NORMAL);
        players.add(client);
    }
}
