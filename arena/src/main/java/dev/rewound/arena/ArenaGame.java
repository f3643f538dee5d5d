package dev.rewound.arena;

import dev.rewound.game.Game;
import dev.rewound.game.GameMatch;
import dev.rewound.game.LobbyRules;
import dev.rewound.game.MatchContext;
import dev.rewound.game.PlayerConnection;
import dev.rewound.lab.LabMatch;
import dev.rewound.lab.LabOptions;
import dev.rewound.lab.LabStation;
import dev.rewound.match.Match;
import dev.rewound.match.RuleOption;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.stream.Stream;

/** The shooter. The clock lab is one of its maps, since a lobby keeps its game and hosts travel between the two. */
public final class ArenaGame extends Game {
    public static final LobbyRules RULES = new LobbyRules(new ArenaGame());
    public static final LobbySettings DEFAULTS = RULES.defaults();

    public ArenaGame() {
        super(
                "arena",
                Stream.of(GameMap.values())
                        .filter(map -> map != GameMap.LOBBY)
                        .map(GameMap::label)
                        .toList(),
                List.of(Skin.values()));
    }

    @Override
    public boolean timed(String map) {
        return GameMap.named(map).filter(GameMap::timed).isPresent();
    }

    @Override
    public LobbySettings rules(TravelUrl url, LobbySettings settings) {
        if (isLab(url)) {
            Stream.of(LabStation.values()).forEach(station -> LabOptions.of(url, station));
        }
        return RuleOption.applied(url, settings);
    }

    @Override
    public GameMatch start(MatchContext context) {
        return isLab(context.url()) ? new LabMatch(context) : new Match(context);
    }

    @Override
    public void receivedLate(PlayerConnection player, ClientMessage message) {
        Match.refuseLate(player, message);
    }

    private static boolean isLab(TravelUrl url) {
        return url.map().equalsIgnoreCase(GameMap.CLOCK_LAB.label());
    }
}
