package dev.rewound.diagnosis.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.JsonlTrace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.mesh.MeshFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A game of 400 shots in which everything follows from a seed: its world, its players, its noise, its faults and its log. */
final class FaultyGame {
    static final int SHOTS = 400;

    private static final List<String> CAUSES =
            Arrays.stream(Planted.Bug.values()).map(bug -> bug.cause).distinct().toList();

    final SimulatedLog.Content content;
    final String noise;
    final SimulatedEngine engine;
    final List<Firing> shots = new ArrayList<>();
    final SimulatedLog log;

    private final Dice dice;
    private final SimulatedWorld world;
    private final List<String> weapons;

    FaultyGame(long seed, PassThrough passThrough) {
        dice = new Dice(seed);
        int count = faultCount(dice);
        Set<String> causes = new LinkedHashSet<>();
        while (causes.size() < count) {
            causes.add(dice.chance(0.15) ? "rewind-amount" : dice.among(CAUSES));
            if (causes.contains("whole-ticks") && causes.contains("scene-not-tested")) {
                causes.clear();
            }
        }
        // A wrong amount is worked out before it is rounded to a tick.
        List<Planted.Bug> bugs = causes.stream()
                .map(cause -> dice.among(Arrays.stream(Planted.Bug.values())
                        .filter(bug -> bug.cause.equals(cause))
                        .toList()))
                .sorted()
                .toList();
        content = dice.among(Arrays.stream(SimulatedLog.Content.values())
                .flatMap(kind -> Collections.nCopies(kind.tenths, kind).stream())
                .filter(kind -> bugs.stream().allMatch(bug -> shows(kind, bug)))
                .toList());
        Skeleton skeleton = dice.among(Arrays.stream(Skeleton.values())
                .filter(kind -> (kind.animated() || !bugs.contains(Planted.Bug.BONES))
                        && (kind.turns() || !bugs.contains(Planted.Bug.FACING)))
                .toList());
        boolean respawns = bugs.contains(Planted.Bug.BLENDS_TELEPORT) || dice.chance(0.3);
        world = new SimulatedWorld(
                dice,
                skeleton,
                bugs.contains(Planted.Bug.DOORS) || dice.chance(0.3),
                respawns,
                bugs.contains(Planted.Bug.WALLS_LEFT_OUT) || dice.chance(0.6),
                passThrough);
        weapons = List.of("rifle", "pistol", "sniper", "smg").subList(0, dice.oneOf(2, 3, 4));
        engine = new SimulatedEngine(
                world,
                dice.oneOf(50.0, 62.5, 100.0, 100.0, 150.0),
                bugs.stream().map(bug -> limited(Planted.of(bug, dice))).toList());

        noise = dice.oneOf("none", "none", "none", "none", "none", "bodies", "bodies", "bodies", "jitter", "drops");
        fire(respawns);
        log = new SimulatedLog(engine, content, dice);
    }

    /** Whether a seed's game has no fault, which is known without playing it. */
    static boolean correct(long seed) {
        return faultCount(new Dice(seed)) == 0;
    }

    private static int faultCount(Dice dice) {
        return dice.oneOf(0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2);
    }

    /** Whether a log holds what is needed to name a bug's cause. */
    private static boolean shows(SimulatedLog.Content content, Planted.Bug bug) {
        return switch (bug) {
            case TICK_DOWN, TICK_UP, TICK_NEAREST -> content.poses();
            case LATE_VIEW -> content.poses() && content != SimulatedLog.Content.POSES_WITHOUT_CLAIMS;
            case PHYSICS_LAGS -> content.scenes();
            case LOST_PACKETS, WALLS_LEFT_OUT, RADIUS_LEFT_OUT, OTHER_MUZZLE ->
                content != SimulatedLog.Content.POSES_WITHOUT_CLAIMS;
            default -> true;
        };
    }

    private Planted limited(Planted fault) {
        String cause = fault.bug().cause;
        if (dice.chance(0.6) || cause.equals("trace-incomplete") || cause.equals("never-arrived")) {
            return fault;
        }
        boolean onHitboxes = cause.startsWith("hitbox") && world.skeleton.turns();
        boolean onTargets = !cause.equals("muzzle")
                && !cause.equals("cover-not-rewound")
                && !cause.equals("scene-not-tested")
                && !cause.equals("client-view");
        String key = dice.oneOf(
                "weapon",
                "shooter",
                onTargets ? "target" : "weapon",
                onHitboxes ? "hitbox" : "shooter",
                "afterMs",
                onHitboxes ? "hitbox" : "beforeMs");
        List<String> ids = switch (key) {
            case "weapon" -> weapons;
            case "hitbox" -> world.skeleton.parts(0, 0).stream().map(Part::name).toList();
            default -> world.players.stream().map(Mover::id).toList();
        };
        Set<String> chosen = new TreeSet<>(List.of(dice.among(ids)));
        if (ids.size() > 3 && dice.chance(0.5)) {
            chosen.add(dice.among(ids));
        }
        return fault.limited(key, key.endsWith("Ms") ? Set.of() : chosen, world.lengthMs * dice.between(0.3, 0.7));
    }

    private void fire(boolean respawns) {
        double wobble = noise.equals("bodies") ? dice.between(0.001, 0.01) : 0;
        double jitterMs = noise.equals("jitter") ? dice.between(0.5, 4) : 0;
        double aimError = dice.oneOf(0.04, 0.1, 0.15, 0.25, 0.4);
        double meanPingMs = dice.oneOf(30, 60, 100, 160);
        double pingError = dice.oneOf(0.0, 2.0, 8.0);
        boolean sameLink = dice.chance(0.15);
        double[] pingsMs = world.players.stream()
                .mapToDouble(player -> meanPingMs * (sameLink ? 1 : dice.between(0.3, 1.9)))
                .toArray();
        while (shots.size() < SHOTS) {
            int index = (int) dice.between(0, world.players.size());
            Mover shooter = world.players.get(index);
            Mover target = dice.among(world.players);
            double drawnMs =
                    respawns && dice.chance(0.12) ? beforeRespawn(target) : dice.between(500, world.lengthMs - 800);
            double firedMs = drawnMs + engine.delayMs() + pingsMs[index] / 2;
            Point feet = shooter.at(firedMs / world.tickMs, true).position();
            Mover.State aimed = target.at(drawnMs / world.tickMs, true);
            if (feet == null
                    || aimed.position() == null
                    || feet.to(aimed.position()).norm() < 2.5
                    || world.passesThrough(shooter, target)) {
                continue;
            }
            Part part = dice.among(
                    dice.chance(0.5)
                            ? aimed.placed()
                            : aimed.placed()
                                    .subList(0, Math.min(2, aimed.parts().size())));
            Point eye = feet.add(new Point(0, 1.62, 0));
            Point way = eye.to(part.a()
                    .mix(part.b(), dice.between(0, 1))
                    .add(dice.scatter(aimError + (world.skeleton.turns() ? 0 : 0.12))));
            shots.add(new Firing(
                    shots.size(),
                    shooter,
                    dice.among(weapons),
                    drawnMs,
                    firedMs,
                    firedMs + pingsMs[index] / 2 + pingError * dice.between(0, 1),
                    Math.rint(pingsMs[index] * 10) / 10,
                    eye,
                    way.times(1 / way.norm()),
                    dice.scatter(wobble),
                    jitterMs * dice.between(-1, 1),
                    noise.equals("drops") && dice.chance(0.02),
                    dice.between(0, 1)));
        }
    }

    /** A time in the tick before one of a player's respawns, so that enough shots meet one. */
    private double beforeRespawn(Mover player) {
        List<Integer> ticks = IntStream.range((int) (600 / world.tickMs), (int) ((world.lengthMs - 800) / world.tickMs))
                .filter(tick -> player.states().get(tick).teleported())
                .boxed()
                .toList();
        return ticks.isEmpty() ? 1000 : (dice.among(ticks) - dice.between(0.02, 0.98)) * world.tickMs;
    }

    Trace trace() {
        try {
            JsonlTrace reader = new JsonlTrace(TextKept.OWN_FIELDS);
            reader.source("trial", MeshFiles.NONE, false)
                    .read(new ByteArrayInputStream(jsonLines().getBytes(UTF_8)));
            return reader.finish().matches().get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String jsonLines() {
        return log.write(shots);
    }

    /** The shots whose fate a fault changes: those that it makes disputed or, for a fault of the trace, unconfirmed. */
    List<Firing> changedBy(Planted fault) {
        SimulatedEngine without = new SimulatedEngine(
                world,
                engine.delayMs(),
                engine.faults().stream().filter(other -> !other.equals(fault)).toList());
        return shots.stream().filter(shot -> changes(fault, without, shot)).toList();
    }

    private boolean changes(Planted fault, SimulatedEngine without, Firing shot) {
        if (fault.bug() == Planted.Bug.LOST_PACKETS || engine.lost(shot)) {
            return engine.lost(shot) && !without.lost(shot);
        }
        SimulatedEngine.Result result = engine.serverResult(shot);
        if (!fault.bug().cause.equals("trace-incomplete")) {
            return !result.equals(without.serverResult(shot));
        }
        SimulatedEngine.Scene seen = engine.clientScene(shot);
        List<Part> logged = fault.bug() == Planted.Bug.WALLS_LEFT_OUT ? List.of() : world.walls;
        return result.equals(engine.result(shot, seen)) && !result.equals(without.result(shot, seen, logged));
    }

    /** How many shots one of the ids in a limit accounts for. */
    int changedFor(Planted fault, String id) {
        Planted narrowed = fault.limited(requireNonNull(fault.only()), Sets.difference(fault.ids(), Set.of(id)), 0);
        SimulatedEngine without = new SimulatedEngine(
                world,
                engine.delayMs(),
                engine.faults().stream()
                        .map(other -> other.equals(fault) ? narrowed : other)
                        .toList());
        return (int)
                shots.stream().filter(shot -> changes(fault, without, shot)).count();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%s%s, %s, %.0f Hz, noise %s, %s",
                content,
                log.views ? "" : " without viewMs",
                world.skeleton,
                1000 / world.tickMs,
                noise,
                engine.faults());
    }
}
