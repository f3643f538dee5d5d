package dev.rewound.replay;

import dev.rewound.protocol.RefusedException;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.rewind.Rule;
import dev.rewound.v1.MatchHeader;
import dev.rewound.world.GameMap;

/** What a header says a match was played by. */
record MatchRules(GameMap map, Rule rule, long windowMs) {
    static MatchRules of(MatchHeader header) {
        try {
            return new MatchRules(
                    GameMap.of(header.getWorld()),
                    Rule.named(header.getRule())
                            .orElseThrow(() -> new DamagedTraceException("its rule is not one that this Rewound has")),
                    Integer.toUnsignedLong(header.getRewindWindowMs()));
        } catch (RefusedException e) {
            throw new DamagedTraceException("its map is not one that this Rewound has");
        }
    }
}
