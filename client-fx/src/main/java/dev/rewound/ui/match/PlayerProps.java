package dev.rewound.ui.match;

import dev.rewound.arena.client.Scene;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.session.Session;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.v1.Seat;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.List;

/** How a living player is drawn: their figure, their name and their spawn protection. */
final class PlayerProps {
    /** Spawn protection is drawn as rings that rise round the player. */
    private static final int SHIELD_RINGS = 4;

    private static final long SHIELD_RISE_MICROS = 400_000;

    private PlayerProps() {}

    /** @param flash from 0 to 1, how far the player is lit up by a hit */
    static List<Prop> of(Scene.Player player, Session session, double flash, long nowMicros) {
        List<Prop> props = new ArrayList<>();
        Seat seat = LobbyEvents.seat(session.lobby(), player.seat()).orElse(Seat.getDefaultInstance());
        props.add(Prop.Actor.of(player.figure(), seat, player.pitch(), flash));
        for (int ring = 0; player.spawnProtected() && ring < SHIELD_RINGS; ring++) {
            double risen =
                    (ring + Math.floorMod(nowMicros, SHIELD_RISE_MICROS) / (double) SHIELD_RISE_MICROS) / SHIELD_RINGS;
            Pen pen = new Pen(ColorRole.CYAN, Pen.Style.OUTLINE, Math.sin(risen * Math.PI), 2);
            props.add(new Prop.Circle(player.figure().position().plus(new Vec3(0, 2 * risen, 0)), 0.55, pen));
        }
        if (seat.getId() != 0 && seat.getId() != session.seat().getId()) {
            props.add(Prop.NameTag.of(player.figure(), seat, (double) player.health() / Weapon.FULL_HEALTH));
        }
        return props;
    }
}
