package dev.rewound.arena.client;

import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Figure;
import dev.rewound.snapshot.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to draw. A shot is claimed on exactly these figures.
 *
 * @param own this player as predicted; null until placed. While dead it stays where they fell, with no health
 * @param others the living, between two snapshots
 * @param tracers the shots that the others fired since the scene before. Their direction is approximate
 */
public record Scene(View view, @Nullable Player own, List<Player> others, List<Tracer> tracers) {
    /** A player as drawn, with the pitch of their gun in radians upwards. */
    public record Player(int seat, Figure figure, double pitch, int health, boolean spawnProtected) {}

    /** The ray is the weapon's full range: it is not cut where it meets something. */
    public record Tracer(int seat, Ray ray) {}

    public List<Figure> targets() {
        return others.stream().map(Player::figure).toList();
    }
}
