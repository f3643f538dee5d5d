package dev.rewound.diagnosis.fault;

import com.google.common.collect.ImmutableList;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.trace.record.Side;
import java.util.List;

/** Every fault that the search tries. */
public final class Faults {
    private Faults() {}

    public static List<Fault> of(Side side, boolean zUp) {
        boolean server = side == Side.SERVER;
        ImmutableList.Builder<Fault> faults = ImmutableList.builder();
        if (server) {
            faults.addAll(NotRewound.ALL)
                    .add(RewindRule.values())
                    .add(RewindFormula.values())
                    .add(WholeTicks.values());
        } else {
            faults.add(ClientView.values());
        }
        faults.add(StaleLife.values()).add(HitboxSize.values());
        // A muzzle that is too high gives nearly the same results as hitboxes that are too low, so the rarity decides.
        // The logged poses are the server's own, which makes a wrong muzzle the likelier fault only on a client.
        String across = zUp ? "y" : "z";
        faults.add(new HitboxOffset(true, across, server ? 0 : 2), new HitboxOffset(false, across, server ? 1.5 : 3.5));
        faults.add(new RayOffset(false, server ? 2 : 0.5), new RayOffset(true, 1.5));
        return faults.addAll(ShooterMisplaced.ALL).build();
    }
}
