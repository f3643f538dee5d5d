package dev.rewound.ui.inspector.model;

import com.google.common.primitives.Doubles;
import dev.rewound.rewind.Outcome;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.Framing;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.StageLevel;
import dev.rewound.ui.inspector.shot.TargetPlacement;
import dev.rewound.ui.inspector.table.ShotRow;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Finds the shot to open a trace on: a lost hit if there is one, and of those a near miss that is easy to read. */
final class OpeningShot {
    private static final int MOST_TRIED = 150;

    /** Layers this many metres apart neither cover each other nor leave the picture. */
    private static final double CLEAREST_GAP = 0.75;

    /** A shooter any nearer stands in the picture. */
    private static final double NEAREST_SHOOTER = 7;

    private OpeningShot() {}

    static OptionalInt of(JudgedShots judged) {
        List<Predicate<ShotRow>> preferences =
                List.of(ShotRow::lost, ShotRow::disputed, row -> row.outcome() == Outcome.HIT, row -> true);
        for (Predicate<ShotRow> preference : preferences) {
            List<ShotRow> rows =
                    judged.rows().stream().filter(preference).limit(MOST_TRIED).toList();
            if (!rows.isEmpty()) {
                StageLevel level = StageLevel.of(judged.trace());
                double[] clarity = rows.stream()
                        .mapToDouble(row -> clarity(judged.trace(), level, row))
                        .toArray();
                int best = Doubles.indexOf(clarity, Doubles.max(clarity));
                return OptionalInt.of(rows.get(Math.max(0, best)).index());
            }
        }
        return OptionalInt.empty();
    }

    private static double clarity(Trace trace, StageLevel level, ShotRow row) {
        Map<Layer, TargetPlacement> placements =
                ChosenShot.placements(new ShotStudy(trace, trace.shots().get(row.index())));
        TargetPlacement seen = placements.get(Layer.SEEN);
        if (seen == null) {
            return Double.NEGATIVE_INFINITY;
        }
        TargetPlacement rewound = placements.get(Layer.REWOUND);
        TargetPlacement arrival = placements.get(Layer.ARRIVAL);
        double clarity = (row.hitbox().equals("head") ? 1.2 : row.hitbox().equals("torso") ? 0.5 : 0)
                - (row.outcome() == Outcome.REJECTED || row.outcome() == Outcome.BLOCKED ? 3 : 0);
        clarity -= rewound == null
                ? 0
                : 2 * Math.abs(across(seen, rewound) - CLEAREST_GAP)
                        + 4 * rewound.gap().length();
        clarity -= arrival == null ? 2 : 0.5 * Math.abs(across(seen, arrival) - 2.5 * CLEAREST_GAP);
        clarity -= 0.25 * Math.max(0, NEAREST_SHOOTER - seen.ray().start().distanceTo(seen.onRay()));
        return clarity - Framing.of(placements.values(), seen.ray(), level).clutter(seen.ray(), level);
    }

    /** How far apart two layers look to the shooter. */
    private static double across(TargetPlacement a, TargetPlacement b) {
        return b.head().minus(a.head()).cross(a.ray().direction()).length();
    }
}
