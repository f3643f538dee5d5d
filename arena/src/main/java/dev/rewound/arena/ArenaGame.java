package dev.rewound.arena;

import dev.rewound.game.Game;
import dev.rewound.game.GameMatch;
import dev.rewound.game.LobbyRules;
import dev.rewound.game.MatchContext;
import dev.rewound.game.PlayerConnection;
import dev.rewound.lab.ClockLabGame;
import dev.rewound.match.Match;
import dev.rewound.match.RuleOption;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.stream.Stream;

/** The shooter. Its hosts can also travel to the clock lab's map, which it leaves to that game. */
public final class ArenaGame implements Game {
    public static final LobbyRules RULES = new LobbyRules(new ArenaGame());
    public static final LobbySettings DEFAULTS = RULES.defaults();

    private final Game lab = new ClockLabGame();

    @Override
    public String name() {
        return "arena";
    }

    @Override
    public List<String> maps() {
        return Stream.of(GameMap.values())
                .filter(map -> map != GameMap.LOBBY)
                .map(GameMap::label)
                .toList();
    }

    @Override
    public List<Skin> skins() {
        return List.of(Skin.values());
    }

    @Override
    public boolean timed(String map) {
        return GameMap.named(map).filter(GameMap::timed).isPresent();
    }

    @Override
    public LobbySettings rules(TravelUrl url, LobbySettings settings) {
        return lab.maps().contains(url.map()) ? lab.rules(url, settings) : RuleOption.applied(url, settings);
    }

    @Override
    public GameMatch start(MatchContext context) {
        return lab.maps().contains(context.url().map()) ? lab.start(context) : new Match(context);
    }

    @Override
    public void receivedLate(PlayerConnection player, ClientMessage message) {
        Match.refuseLate(player, message);
    }
}
