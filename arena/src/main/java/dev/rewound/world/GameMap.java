package dev.rewound.world;

import com.google.common.collect.ImmutableList;
import dev.rewound.geometry.Solid;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.World;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A square of level ground at height 0, with cover. No cover touches other cover, so that a bot can get round it. */
@SuppressWarnings("ImmutableEnumChecker") // Blocks and solids are records of immutable values.
public enum GameMap {
    LOBBY("Lobby", 6_000),
    ARENA(
            "Arena",
            20_000,
            new CoverBlock("pillar", 3_500, 3_500, 700, 700, 2_800),
            new CoverBlock("low wall", 0, 8_000, 1_800, 350, 1_150),
            new CoverBlock("crate", 8_500, 9_500, 700, 700, 900),
            new CoverBlock("wall", 13_500, 5_000, 350, 1_800, 2_400),
            new CoverBlock("crate", 14_500, 14_500, 900, 900, 900),
            new CoverBlock("low wall", 4_500, 15_000, 1_500, 350, 1_150)),
    YARD(
            "Yard",
            12_000,
            new CoverBlock("crate", 2_500, 1_500, 600, 600, 900),
            new CoverBlock("wall", 6_500, 3_500, 350, 1_500, 2_400),
            new CoverBlock("low wall", 8_000, 8_500, 1_200, 350, 1_150)),
    CLOCK_LAB("ClockLab", 12_000);

    private final String label;
    private final int halfSizeMm;
    private final ImmutableList<CoverBlock> blocks;
    private final ImmutableList<Solid> obstacles;

    /** Each block stands four times, a quarter turn apart, so no corner has the advantage. */
    GameMap(String label, int halfSizeMm, CoverBlock... quarter) {
        this.label = label;
        this.halfSizeMm = halfSizeMm;
        ImmutableList.Builder<CoverBlock> all = ImmutableList.builder();
        for (CoverBlock block : quarter) {
            all.add(
                    block,
                    block.turned(),
                    block.turned().turned(),
                    block.turned().turned().turned());
        }
        blocks = all.build();
        obstacles = blocks.stream().map(CoverBlock::solid).collect(ImmutableList.toImmutableList());
    }

    public static Optional<GameMap> named(String label) {
        return Arrays.stream(values())
                .filter(map -> map.label.equalsIgnoreCase(label))
                .findFirst();
    }

    /** The map that a URL names, or a refusal if the arena has none of that name. */
    public static GameMap of(TravelUrl url) {
        return named(url.map())
                .orElseThrow(
                        () -> Refusals.badRequest("The arena has no map called \"" + Names.clean(url.map()) + "\"."));
    }

    public static GameMap of(World world) {
        return of(TravelUrl.parse(world.getUrl()));
    }

    /** The name used in travel URLs. */
    public String label() {
        return label;
    }

    /** Players stay within this distance of the origin on both axes. */
    public int halfSizeMm() {
        return halfSizeMm;
    }

    public double halfSizeMetres() {
        return halfSizeMm / 1000.0;
    }

    public List<Solid> obstacles() {
        return obstacles;
    }

    /** Whether a timed, scored match is played here. */
    public boolean timed() {
        return this != LOBBY && this != CLOCK_LAB;
    }

    /** The height of whatever a square of this half width, centred there, would rest on. */
    int floorMm(int x, int z, int half) {
        int floor = 0;
        for (int i = 0; i < blocks.size(); i++) {
            CoverBlock block = blocks.get(i);
            if (block.overlaps(x, z, half)) {
                floor = Math.max(floor, block.height());
            }
        }
        return floor;
    }
}
