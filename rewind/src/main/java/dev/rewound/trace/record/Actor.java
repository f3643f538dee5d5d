package dev.rewound.trace.record;

import dev.rewound.geometry.Solid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone or something that moves.
 *
 * @param skin in a Rewound match, the skin's name as the lobby has it
 * @param hitboxes in its own space, for the poses that bring none
 * @param cover whether it blocks shots like an obstacle
 */
public record Actor(
        String id,
        String name,
        @Nullable String skin,
        List<Solid> hitboxes,
        boolean cover,
        @Nullable String team,
        RecordText text) {

    public Actor withText(RecordText other) {
        return new Actor(id, name, skin, hitboxes, cover, team, other);
    }
}
