package dev.rewound.replay;

import dev.rewound.geometry.Solid;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.rewind.Cadence;
import dev.rewound.rewind.Rule;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.v1.ArenaDescription;
import dev.rewound.v1.MatchHeader;
import java.util.List;

/** What a header says a match was played by. A replay takes these from here, and never from the game as it is now. */
record MatchRules(
        MatchHeader header, Rule rule, ArenaDescription game, List<Solid> obstacles, List<List<Solid>> stances) {
    private static final int MOST_SNAPSHOTS_PER_SECOND = 1000;

    static MatchRules of(MatchHeader header) {
        Rule rule = Rule.named(header.getRule())
                .orElseThrow(() -> new DamagedTraceException("its rule is not one that this Rewound has"));
        ArenaDescription game = GameDescription.in(header);
        if (game.getStridePhases() <= 0
                || game.getStancesCount() < game.getStridePhases()
                || !(game.getWeaponRange() > 0 && Double.isFinite(game.getWeaponRange()))
                || game.getSnapshotsPerSecond() <= 0
                || game.getSnapshotsPerSecond() > MOST_SNAPSHOTS_PER_SECOND) {
            throw new DamagedTraceException("its description of the game is incomplete");
        }
        return new MatchRules(
                header,
                rule,
                game,
                SolidWire.solids(game.getObstaclesList()),
                game.getStancesList().stream()
                        .map(stance -> SolidWire.solids(stance.getHitboxesList()))
                        .toList());
    }

    double intervalMs() {
        return 1000.0 / game.getSnapshotsPerSecond();
    }

    Cadence cadence() {
        return new Cadence(0, intervalMs(), (double) Integer.toUnsignedLong(header.getRewindWindowMs()));
    }

    /** The server time of snapshot 0. */
    long originMicros() {
        return header.getWorld().getStartMicros() - game.getLeadMicros();
    }

    SnapshotDecoder newDecoder() {
        return new SnapshotDecoder(stances.size() / game.getStridePhases() - 1);
    }

    List<Solid> hitboxes(int crouch, int stride) {
        return stances.get(crouch * game.getStridePhases() + stride % game.getStridePhases());
    }

    List<String> hitboxNames() {
        return stances.get(0).stream().map(Solid::name).toList();
    }
}
