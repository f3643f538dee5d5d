package example.tag;

import dev.rewound.game.*;
import dev.rewound.protocol.*;
import dev.rewound.v1.LobbySettings;
import java.util.List;

/** What the lobby knows of the game: its name, map, skins and one map option. */
public final class TagGame implements Game {
    enum Skin implements GameSkin {
        CAT,
        DOG,
        OWL
    }

    static final List<String> GRID = List.of(
            "###############",
            "#.............#",
            "#..#...#...#..#",
            "#.............#",
            "#....#...#....#",
            "#.............#",
            "#..#...#...#..#",
            "#.............#",
            "###############");

    static boolean isWall(int x, int z) {
        return GRID.get(z).charAt(x) == '#';
    }

    /** The number of tags that ends a match, as in {@code Playground?Tags=3}. */
    static int tagLimit(TravelUrl url) {
        return url.number("Tags", 10);
    }

    @Override
    public String name() {
        return "tag";
    }

    @Override
    public List<String> maps() {
        return List.of("Playground");
    }

    @Override
    public List<Skin> skins() {
        return List.of(Skin.values());
    }

    @Override
    public LobbySettings rules(TravelUrl url, LobbySettings settings) {
        if (tagLimit(url) < 1) {
            throw Refusals.badRequest("The option Tags must be 1 or more.");
        }
        return Game.super.rules(url, settings);
    }

    @Override
    public GameMatch start(MatchContext context) {
        return new TagMatch(context);
    }
}
