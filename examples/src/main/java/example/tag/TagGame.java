package example.tag;

import dev.rewound.game.*;
import dev.rewound.geometry.Vec3;
import java.util.List;

/** The game's name, map and skins. A cell is an index into the grid, and a step is the difference of two. */
public final class TagGame extends Game {
    enum Skin implements GameSkin {
        CAT,
        DOG,
        OWL
    }

    static final int WIDTH = 13;
    static final List<Integer> STEPS = List.of(-1, -WIDTH, 1, WIDTH);
    static final String GRID = """
            #############\
            #...........#\
            #..#..#..#..#\
            #...........#\
            #..#..#..#..#\
            #...........#\
            #############""";

    public TagGame() {
        super("tag", List.of("Playground"), List.of(Skin.values()));
    }

    @Override
    public GameMatch start(MatchContext context) {
        return new TagMatch(context);
    }

    static Vec3 position(int cell) {
        return new Vec3(cell % WIDTH, 0.5, Math.floorDiv(cell, WIDTH));
    }
}
