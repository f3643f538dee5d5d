package dev.rewound.match;

import dev.rewound.snapshot.PlayerState;
import dev.rewound.v1.Placement;
import dev.rewound.v1.ShotVerdict.Reason;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import dev.rewound.world.Movement;
import dev.rewound.world.Weapon;
import org.jspecify.annotations.Nullable;

/** One seat's body and health in a match. It outlasts a dropped connection, so reconnecting heals nobody. */
final class Player {
    final int seat;
    final TimeBudget budget;

    /** Null while the player is not connected, and so not in the world. */
    @Nullable
    SnapshotSubscriber subscriber;

    private Body body = Body.standingAt(0, 0);
    private Aim aim = new Aim(0, 0);
    private StepPlayout playout = new StepPlayout(body, aim);
    private int life;
    private int health;
    private long respawnMicros = Long.MIN_VALUE;
    private long protectionEndMicros = Long.MIN_VALUE;
    private long placement;
    private long spawnPlacement;

    Player(int seat, long nowMicros) {
        this.seat = seat;
        this.budget = new TimeBudget(nowMicros);
    }

    Body body() {
        return body;
    }

    int life() {
        return life;
    }

    boolean alive() {
        return health > 0;
    }

    boolean dueToSpawn(long nowMicros) {
        return !alive() && nowMicros >= respawnMicros;
    }

    boolean isProtected(long nowMicros) {
        return nowMicros < protectionEndMicros;
    }

    /** @param playableMicros when the player can first move, from which their protection runs */
    Placement spawn(Body at, long playableMicros) {
        protectionEndMicros = playableMicros + Weapon.SPAWN_PROTECTION_MICROS;
        body = at;
        aim = Aim.along(at.position().times(-1));
        health = Weapon.FULL_HEALTH;
        return reappear();
    }

    /** Enters the world again, as the same body with the same health. */
    Placement reappear() {
        life++;
        playout = new StepPlayout(body, aim);
        spawnPlacement = placement + 1;
        return place();
    }

    /** Tells the client where its body is. Commands that it sent before hearing this are not simulated. */
    Placement place() {
        return Placement.newBuilder()
                .setNumber(++placement)
                .addAllBody(body.components())
                .build();
    }

    /** Why commands that follow this placement cannot be simulated, if they cannot. */
    Reason refusal(long commandsPlacement) {
        if (!alive() || commandsPlacement < spawnPlacement) {
            return Reason.SHOOTER_DEAD;
        }
        return commandsPlacement == placement ? Reason.NONE : Reason.INPUT_TOO_FAST;
    }

    /** Simulates one command, and says whether it fired. */
    boolean step(Command command, boolean trigger, GameMap map) {
        body = Movement.step(body, command, map);
        aim = command.aim();
        boolean fired = trigger && body.canFire();
        if (fired) {
            body = body.fired();
            protectionEndMicros = Long.MIN_VALUE;
        }
        playout.add(new StepPlayout.Step(body, aim, fired));
        return fired;
    }

    /** Takes health, and says how much there was to take. */
    int hurt(int damage, long nowMicros) {
        int taken = Math.min(health, damage);
        health -= taken;
        respawnMicros = nowMicros + Weapon.RESPAWN_MICROS;
        return taken;
    }

    PlayerState nextState(long nowMicros) {
        StepPlayout.Step step = playout.next();
        PlayerState state = PlayerState.of(seat, life, health, step.body(), step.aim(), step.fired());
        return isProtected(nowMicros) ? state.withSpawnProtection() : state;
    }
}
