package dev.rewound.sim;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.Controls;
import dev.rewound.arena.client.Scene;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Verdict;
import dev.rewound.session.Session;
import dev.rewound.v1.LobbyState;
import dev.rewound.world.Aim;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/**
 * An honest player at a screen. Frames come at uneven times and clicks fall between them. It dodges, spins, jumps and
 * crouches, and works out what each shot should hit from the figures that it was given to draw, not from the session's claim.
 */
final class Gunner implements ArenaListener {
    private static final double AIM_SPREAD_METRES = 0.12;

    private final Rig.Client client;
    private final RandomGenerator random;
    private final BiConsumer<ShotResult, Verdict> onResult;
    private final Map<Long, Verdict> drawn = new HashMap<>();
    private Controls controls = Controls.IDLE;
    private int yaw;
    private int spin;

    /** {@code onResult} is given each shot, and what it hit on screen. */
    Gunner(Rig.Client client, RandomGenerator random, BiConsumer<ShotResult, Verdict> onResult) {
        this.client = client;
        this.random = random;
        this.onResult = onResult;
        client.session().addListener(this);
        client.clock().post(this::paint);
    }

    private void paint(long now) {
        Session session = client.session();
        if (session.status() == Session.Status.ENDED) {
            return;
        }
        long frameMicros = random.nextInt(50) == 0 ? random.nextLong(30_000, 60_000) : random.nextLong(7_000, 25_000);
        ArenaClient.of(session).arena().ifPresent(arena -> {
            steer(arena);
            arena.look(now);
            if (random.nextInt(10) == 0 && session.lobby().getPhase() == LobbyState.Phase.PLAYING) {
                Scene scene = arena.scene();
                client.clock().postAt(now + random.nextLong(frameMicros - 10), click -> click(arena, scene, click));
            }
        });
        client.clock().postAt(now + frameMicros, this::paint);
    }

    private void steer(Arena arena) {
        Vec3 muzzle = arena.muzzle().orElse(Vec3.ZERO);
        boolean change = random.nextInt(40) == 0;
        spin = change ? random.nextInt(-1_500, 1_501) : spin;
        yaw += spin;
        Vec3 move = change ? new Aim(random.nextInt(), 0).direction().minus(muzzle.times(0.03)) : controls.move();
        boolean crouch = change ? random.nextInt(6) == 0 : controls.crouch();
        controls = new Controls(
                move,
                random.nextInt(120) == 0,
                crouch,
                muzzle.plus(new Aim(yaw, 0).direction().times(10)));
        arena.steer(controls);
    }

    private void click(Arena arena, Scene scene, long now) {
        if (scene.others().isEmpty() || !client.arena().filter(arena::equals).isPresent()) {
            return;
        }
        List<Solid> hitboxes = scene.others()
                .get(random.nextInt(scene.others().size()))
                .figure()
                .hitboxes();
        Vec3 error =
                new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(AIM_SPREAD_METRES);
        Vec3 target =
                hitboxes.get(random.nextInt(hitboxes.size())).shape().center().plus(error);
        arena.steer(new Controls(controls.move(), false, controls.crouch(), target));
        arena.fire(now)
                .ifPresent(shot -> drawn.put(
                        shot.id(),
                        Judge.judge(shot.ray(), scene.targets(), arena.map().obstacles(), Shape.NEVER)));
        arena.steer(controls);
    }

    @Override
    public void shotJudged(ShotResult result) {
        onResult.accept(result, drawn.remove(result.shot().id()));
    }
}
