package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.model.Fault;
import dev.rewound.trace.record.Side;
import java.util.List;
import java.util.stream.Stream;

/** Every fault that the search tries. */
public final class Faults {
    private Faults() {}

    public static List<Fault> of(Side side, boolean zUp) {
        Stream<List<? extends Fault>> own = side == Side.SERVER
                ? Stream.of(
                        NotRewound.ALL,
                        List.of(RewindRule.values()),
                        List.of(RewindFormula.values()),
                        List.of(WholeTicks.values()))
                : Stream.of(List.of(ClientView.values()));
        String across = zUp ? "y" : "z";
        double onClient = side == Side.CLIENT ? 2 : 0;
        Stream<List<? extends Fault>> shared = Stream.of(
                List.of(StaleLife.values()),
                List.of(HitboxSize.values()),
                List.of(new HitboxOffset(true, across, onClient), new HitboxOffset(false, across, onClient + 1.5)),
                List.of(new MuzzleOffset(side == Side.SERVER ? 2 : 0.5), new AimOffset()),
                ShooterMisplaced.ALL);
        return Stream.concat(own, shared).<Fault>flatMap(List::stream).toList();
    }
}
