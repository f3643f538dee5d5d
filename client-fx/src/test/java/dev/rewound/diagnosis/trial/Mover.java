package dev.rewound.diagnosis.trial;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player or door of a simulated game, with its state at every tick. */
record Mover(String id, boolean door, List<State> states) {
    /** A state with no position is that of a dead player. */
    record State(@Nullable Point position, double yaw, List<Part> parts, boolean teleported) {
        State mix(State later, double share) {
            double turn = Math.IEEEremainder(later.yaw - yaw, 2 * Math.PI);
            List<Part> mixed = new ArrayList<>();
            for (int i = 0; i < parts.size(); i++) {
                mixed.add(parts.get(i).mix(later.parts.get(i), share));
            }
            return new State(
                    requireNonNull(position).mix(requireNonNull(later.position), share),
                    yaw + turn * share,
                    mixed,
                    false);
        }

        List<Part> placed() {
            double sin = Math.sin(yaw);
            double cos = Math.cos(yaw);
            List<Part> placed = new ArrayList<>();
            parts.forEach(part -> placed.add(part.turned(yaw, sin, cos).moved(requireNonNull(position))));
            return placed;
        }
    }

    /** The state at a time in ticks, blended unless a death or, where they are respected, a teleport comes next. */
    State at(double ticks, boolean respectTeleports) {
        int tick = Math.max(0, Math.min(states.size() - 2, (int) Math.floor(ticks + 1e-9)));
        State earlier = states.get(tick);
        State later = states.get(tick + 1);
        boolean holds = earlier.position == null || later.position == null || (later.teleported && respectTeleports);
        return holds ? earlier : earlier.mix(later, Math.max(0, ticks - tick));
    }
}
