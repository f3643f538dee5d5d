package dev.rewound.bot;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.Controls;
import dev.rewound.arena.client.Scene;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.World;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A steady load for a server, played through a session on that session's thread. It fires two shots a second at a phase of its own, and makes up
 * for those it missed while dead, so that the load does not depend on how well the others aim.
 */
public final class Bot {
    private static final long SHOT_MICROS = 500_000;
    private static final long RETRY_MICROS = 270_000;
    private static final long MOST_OWED_MICROS = 10_000_000;

    private final Session session;
    private final ArenaClient client;
    private final Scheduler scheduler;
    private final RandomGenerator random;
    private final BotMovement movement;
    private Controls controls = Controls.IDLE;
    private int targetSeat;
    private long shotDueMicros;
    private long matches;
    private boolean holdingFire;

    /** Makes a bot of a session that has not been started. The session should have joined {@code asBot()}. */
    public static Bot drive(Session session, Scheduler scheduler, RandomGenerator random) {
        Bot bot = new Bot(session, scheduler, random);
        session.addListener(new ArenaListener() {
            @Override
            public void entered(World world) {
                bot.enter();
            }

            @Override
            public void frame(Frame frame) {
                scheduler.post(now -> bot.client.arena().ifPresent(arena -> bot.move(arena, frame, now)));
            }
        });
        return bot;
    }

    private Bot(Session session, Scheduler scheduler, RandomGenerator random) {
        this.session = session;
        this.client = ArenaClient.of(session);
        this.scheduler = scheduler;
        this.random = random;
        this.movement = new BotMovement(random);
    }

    /** Fires no more, so that the last verdicts can arrive before the session leaves. */
    public void holdFire() {
        holdingFire = true;
    }

    private void enter() {
        long match = ++matches;
        if (client.arena().filter(arena -> arena.map().timed()).isPresent()) {
            scheduler.post(now -> {
                shotDueMicros = now + random.nextLong(SHOT_MICROS);
                scheduler.postAt(shotDueMicros, due -> shoot(match, due));
            });
        }
    }

    private void move(Arena arena, Frame frame, long localMicros) {
        PlayerState watched = frame.player(targetSeat);
        arena.muzzle()
                .ifPresent(muzzle ->
                        controls = movement.next(muzzle, watched == null ? Vec3.ZERO : watched.muzzle(), arena.map()));
        arena.steer(controls);
        arena.look(localMicros);
    }

    private void shoot(long match, long localMicros) {
        if (match != matches || holdingFire || session.status() == Session.Status.ENDED) {
            return;
        }
        boolean playing = session.lobby().getPhase() == LobbyState.Phase.PLAYING;
        if (playing
                && client.arena()
                        .filter(arena -> arena.health() > 0 && fire(arena, localMicros))
                        .isPresent()) {
            shotDueMicros = Math.max(shotDueMicros + SHOT_MICROS, localMicros - MOST_OWED_MICROS);
        }
        scheduler.postAt(Math.max(shotDueMicros, localMicros + RETRY_MICROS), now -> shoot(match, now));
    }

    private boolean fire(Arena arena, long localMicros) {
        Scene scene = arena.frame(localMicros);
        Vec3 muzzle = arena.muzzle().orElse(Vec3.ZERO);
        Vec3 target = scene.others().stream()
                .filter(other -> !session.isTeammate(other.seat()))
                .min(Comparator.comparingDouble(
                        other -> other.figure().position().distanceTo(muzzle) * (other.seat() == targetSeat ? 0.6 : 1)))
                .map(other -> aimAt(other, muzzle))
                .orElse(controls.target());
        arena.steer(new Controls(controls.move(), false, controls.crouch(), target));
        boolean fired = arena.fire(localMicros).isPresent();
        arena.steer(controls);
        return fired;
    }

    private Vec3 aimAt(Scene.Player other, Vec3 muzzle) {
        targetSeat = other.seat();
        List<Solid> hitboxes = other.figure().hitboxes();
        Vec3 centre = hitboxes.get(random.nextInt(hitboxes.size())).shape().center();
        double spread = 0.25 + 0.012 * centre.distanceTo(muzzle);
        return centre.plus(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(spread));
    }
}
