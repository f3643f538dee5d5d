package dev.rewound.lab;

import dev.rewound.game.Game;
import dev.rewound.game.GameMatch;
import dev.rewound.game.MatchContext;
import dev.rewound.game.PlayerConnection;
import dev.rewound.match.Match;
import dev.rewound.match.RuleOption;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.stream.Stream;

/** The clock lab as a game: one map without a time limit, on which players move and shoot as in the arena. */
public final class ClockLabGame implements Game {
    @Override
    public String name() {
        return "clock-lab";
    }

    @Override
    public List<String> maps() {
        return List.of(GameMap.CLOCK_LAB.label());
    }

    @Override
    public List<Skin> skins() {
        return List.of(Skin.values());
    }

    @Override
    public boolean timed(String map) {
        return false;
    }

    @Override
    public LobbySettings rules(TravelUrl url, LobbySettings settings) {
        Stream.of(LabStation.values()).forEach(station -> LabOptions.of(url, station));
        return RuleOption.applied(url, settings);
    }

    @Override
    public GameMatch start(MatchContext context) {
        return new LabMatch(context);
    }

    @Override
    public void receivedLate(PlayerConnection player, ClientMessage message) {
        Match.refuseLate(player, message);
    }
}
