package dev.rewound.bot;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.Controls;
import dev.rewound.arena.client.Scene;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.TimerNames;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.time.Scheduler;
import dev.rewound.time.Ticks;
import dev.rewound.v1.Damage;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TimerState;
import dev.rewound.world.Aim;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Weapon;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An opponent for people, where {@link Bot} is a load for servers. It fires only at someone whom it has seen for its
 * reaction time and has turned to face, and never past a teammate. While the match's timer is paused it holds still. For its session's thread.
 */
public final class CombatBot {
    private static final int FACING_UNITS = Aim.TURN / 60;

    /** Someone who runs this fast doubles the error of the aim. */
    private static final double DOUBLING_METRES_PER_SECOND = 6;

    /** Added to the distance, so that even a shot at close range has some error. */
    private static final double NEAR_METRES = 6;

    private static final double CLEAR_OF_TEAMMATE_METRES = 1.2;

    private final Session session;
    private final RandomGenerator random;
    private final Supplier<BotLevel> level;
    private @Nullable Life life;

    /** Makes a bot of a session that has not been started. It asks for its level on that session's thread, at every step. */
    public static void drive(Session session, Scheduler scheduler, RandomGenerator random, Supplier<BotLevel> level) {
        CombatBot bot = new CombatBot(session, random, level);
        ArenaClient client = ArenaClient.of(session);
        session.addListener(new ArenaListener() {
            @Override
            public void frame(Frame frame) {
                scheduler.post(now -> client.arena().ifPresent(arena -> bot.step(arena, now)));
            }

            @Override
            public void damaged(Damage damage) {
                scheduler.post(now -> bot.hurt(ShotWire.source(damage), now));
            }
        });
    }

    private CombatBot(Session session, RandomGenerator random, Supplier<BotLevel> level) {
        this.session = session;
        this.random = random;
        this.level = level;
    }

    private void step(Arena arena, long nowMicros) {
        Scene scene = arena.frame(nowMicros);
        Scene.Player own = scene.own();
        if (own == null || own.health() == 0) {
            life = null;
            return;
        }
        if (life == null || !life.arena.equals(arena)) {
            life = new Life(arena, own.figure().position(), nowMicros);
        }
        life.step(scene, own.figure().position(), nowMicros);
    }

    private void hurt(Vec3 source, long nowMicros) {
        if (life != null) {
            life.perception.alert(source, nowMicros);
            life.tactics.takeCover(source, life.feet, nowMicros);
        }
    }

    /** All that the bot forgets when it dies. */
    private final class Life {
        final Arena arena;
        final Perception perception;
        final Tactics tactics;
        Vec3 feet;

        private int yaw;
        private long nextShotMicros;
        private int shots;

        Life(Arena arena, Vec3 feet, long nowMicros) {
            Terrain terrain = new Terrain(arena.map());
            this.arena = arena;
            this.feet = feet;
            perception = new Perception(terrain);
            tactics = new Tactics(terrain, random, nowMicros);
            yaw = Aim.along(feet.times(-1)).yaw();
            nextShotMicros = nowMicros;
        }

        void step(Scene scene, Vec3 position, long nowMicros) {
            feet = position;
            BotLevel skill = level.get();
            Vec3 muzzle = arena.muzzle().orElse(feet);
            boolean held = session.timer(TimerNames.MATCH).status() == TimerState.Status.PAUSED
                    || session.serverMicros() < arena.world().getStartMicros();
            boolean fighting = !held && arena.map().timed() && session.lobby().getPhase() == LobbyState.Phase.PLAYING;
            List<Scene.Player> enemies = scene.others().stream()
                    .filter(other -> fighting && !session.isTeammate(other.seat()))
                    .toList();
            perception.look(muzzle, gaze(), skill.fieldOfViewRadians, enemies, nowMicros);
            if (held) {
                arena.steer(new Controls(Vec3.ZERO, false, false, muzzle.plus(gaze())));
                return;
            }
            scene.tracers().stream()
                    .filter(tracer -> !session.isTeammate(tracer.seat()))
                    .forEach(tracer -> perception.hear(muzzle, tracer.ray().start(), nowMicros));
            Tactics.Move move = tactics.next(feet, perception, nowMicros);
            Vec3 interest =
                    perception.threat().map(threat -> threat.minus(muzzle)).orElse(move.direction());
            int most = (int) (skill.turnRadiansPerSecond / Ticks.PER_SECOND / Aim.RADIANS_PER_UNIT);
            yaw += interest.length() == 0 ? 0 : BotMovement.turnTowards(yaw, interest, most);
            perception
                    .sighting()
                    .filter(seen -> mayFire(seen, muzzle, skill, nowMicros))
                    .ifPresent(seen -> fire(seen, muzzle, move, skill, nowMicros));
            arena.steer(new Controls(move.direction(), false, move.crouch(), muzzle.plus(gaze().times(10))));
        }

        private boolean isTeammateInTheWay(Ray aim) {
            // A shot that misses flies on.
            Ray shot = Ray.between(aim.start(), aim.at(Weapon.RANGE_METRES));
            return arena.scene().others().stream()
                    .filter(other -> session.isTeammate(other.seat()))
                    .anyMatch(other -> shot.distanceTo(Skeleton.chest(other.figure())) < CLEAR_OF_TEAMMATE_METRES);
        }

        private Vec3 gaze() {
            return new Aim(yaw, 0).direction();
        }

        private boolean mayFire(Perception.Sighting seen, Vec3 muzzle, BotLevel skill, long nowMicros) {
            return nowMicros >= nextShotMicros
                    && nowMicros - seen.sinceMicros() >= skill.reactionMicros
                    && !seen.enemy().spawnProtected()
                    && Math.abs(BotMovement.turnTowards(yaw, seen.point().minus(muzzle), Aim.TURN)) < FACING_UNITS;
        }

        private void fire(Perception.Sighting seen, Vec3 muzzle, Tactics.Move move, BotLevel skill, long nowMicros) {
            double spread = skill.errorRadians
                    * (NEAR_METRES + seen.point().distanceTo(muzzle))
                    * (1 + Math.min(1, seen.speed() / DOUBLING_METRES_PER_SECOND));
            Vec3 error = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(spread);
            Vec3 aimed = seen.point().plus(error);
            arena.steer(new Controls(move.direction(), false, move.crouch(), aimed));
            if (!isTeammateInTheWay(Ray.between(muzzle, aimed))
                    && arena.fire(nowMicros).isPresent()) {
                nextShotMicros = nowMicros + (long) (skill.shotMicros * random.nextDouble(0.8, 1.2));
                if (++shots % skill.burst == 0) {
                    tactics.takeCover(seen.point(), feet, nowMicros);
                }
            }
        }
    }
}
