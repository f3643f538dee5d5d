package dev.rewound.arena.client;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Pose;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.v1.Placement;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import dev.rewound.world.Movement;

/**
 * This player's body since its last placement. The server runs the same steps and invents none, so there is nothing
 * to reconcile: it either agrees to the millimetre or sends a new placement.
 */
final class Prediction {
    final long placement;

    private final GameMap map;
    private Body twoBefore;
    private Body before;
    private Body body;

    Prediction(Placement placed, GameMap map) {
        this.placement = placed.getNumber();
        this.map = map;
        this.body = Body.of(placed.getBodyList());
        this.before = body;
        this.twoBefore = body;
    }

    Body body() {
        return body;
    }

    /** Whether the weapon will be ready on the next step. */
    boolean canFireNext() {
        return body.cooldown() <= 1;
    }

    /** Takes a step, and then aims from where it leaves the muzzle. */
    Command step(Controls controls, boolean fire) {
        Vec3 move = controls.move();
        int unitsPerHeading = Aim.TURN / Command.HEADINGS;
        int heading = (Aim.along(move).yaw() + unitsPerHeading / 2) / unitsPerHeading;
        Command command =
                new Command(move.x() != 0 || move.z() != 0, heading, controls.jump(), controls.crouch(), new Aim(0, 0));
        twoBefore = before;
        before = body;
        body = Movement.step(body, command, map);
        body = fire ? body.fired() : body;
        return command.aimed(aimAt(controls.target()));
    }

    Aim aimAt(Vec3 target) {
        return Aim.along(target.minus(body.muzzle()));
    }

    /** Some way behind the last step: up to one since frames fall between steps, and another after an early shot. */
    Pose pose(Aim aim, double stepsBehind) {
        return stepsBehind <= 1
                ? pose(body, aim).towards(pose(before, aim), Math.max(0, stepsBehind))
                : pose(before, aim).towards(pose(twoBefore, aim), Math.min(1, stepsBehind - 1));
    }

    private static Pose pose(Body body, Aim aim) {
        return PlayerState.of(0, 0, 0, body, aim, false).pose();
    }
}
