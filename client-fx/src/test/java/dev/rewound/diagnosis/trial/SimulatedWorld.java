package dev.rewound.diagnosis.trial;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Players who run, turn, jump and respawn among walls and sliding doors. */
final class SimulatedWorld {
    final double tickMs;
    final double lengthMs;
    final double halfWidth;
    final Skeleton skeleton;
    final List<Mover> players = new ArrayList<>();
    final List<Mover> doors = new ArrayList<>();
    final List<Part> walls = new ArrayList<>();
    final List<Part> bushes = new ArrayList<>();

    private final List<Mover> spectators = new ArrayList<>();
    private final Map<String, Integer> teams = new HashMap<>();
    private final Dice dice;

    SimulatedWorld(
            Dice dice,
            Skeleton skeleton,
            boolean withDoors,
            boolean withRespawns,
            boolean withWalls,
            PassThrough passThrough) {
        this.dice = dice;
        this.skeleton = skeleton;
        this.tickMs = 1000.0 / dice.oneOf(20, 20, 30, 30, 40, 50, 60, 64, 128);
        this.lengthMs = dice.between(12_000, 30_000) * (tickMs < 10 ? 0.6 : 1);
        this.halfWidth = dice.between(6, 18);
        double speed = dice.between(3, 9);
        double legMs = dice.between(300, 1500);
        boolean strafes = dice.chance(0.6);
        boolean jumps = dice.chance(0.4);
        double deadMs = dice.oneOf(0, 0, 400);
        for (int i = dice.oneOf(3, 4, 5, 6, 8); i > 0; i--) {
            players.add(new Mover("player" + i, false, run(speed, legMs, strafes, jumps, withRespawns ? deadMs : -1)));
        }
        for (int i = withDoors ? dice.oneOf(2, 4, 6) : 0; i > 0; i--) {
            doors.add(new Mover("gate" + i, true, slide()));
        }
        for (int i = withWalls ? dice.oneOf(2, 4, 6) : 0; i > 0; i--) {
            walls.add(Part.box(
                    "wall" + i,
                    anywhere().add(new Point(0, 1, 0)),
                    new Point(dice.between(0.3, 1.5), dice.between(0.3, 1.5), 0.3)));
        }
        for (int i = passThrough == PassThrough.FOLIAGE ? 8 : 0; i > 0; i--) {
            bushes.add(Part.box(
                    "bush" + i,
                    anywhere().add(new Point(0, 0.8, 0)),
                    new Point(dice.between(0.4, 1.2), dice.between(0.5, 1.2), dice.between(0.4, 1.2))));
        }
        for (int i = passThrough == PassThrough.SPECTATORS ? 4 : 0; i > 0; i--) {
            spectators.add(new Mover("spectator" + i, false, run(speed, legMs, strafes, jumps, -1)));
        }
        for (int i = 0; i < players.size(); i++) {
            teams.put(players.get(i).id(), passThrough == PassThrough.TEAMMATES ? i % 2 : i);
        }
    }

    Iterable<Mover> movers() {
        return Iterables.concat(players, doors, spectators);
    }

    boolean passesThrough(Mover shooter, Mover other) {
        Integer team = teams.get(other.id());
        return team == null ? !other.door() : team.equals(teams.get(shooter.id()));
    }

    private int ticks() {
        return (int) (lengthMs / tickMs) + 2;
    }

    private Point anywhere() {
        return new Point(dice.between(-halfWidth, halfWidth), 0, dice.between(-halfWidth, halfWidth));
    }

    private List<Mover.State> run(double topSpeed, double legMs, boolean strafes, boolean jumps, double deadMs) {
        List<Mover.State> states = new ArrayList<>();
        List<Part> rest = skeleton.parts(0, 0);
        double seconds = tickMs / 1000;
        Point at = anywhere();
        Point velocity = Point.ORIGIN;
        Point wish = Point.ORIGIN;
        double yaw = dice.between(-3, 3);
        double wishYaw = yaw;
        double phase = dice.between(0, 6);
        double rise = 0;
        int deadTicks = -1;
        for (int tick = 0; tick < ticks(); tick++) {
            if (deadMs >= 0 && deadTicks < 0 && tick > 0 && dice.chance(tickMs / 2500)) {
                deadTicks = (int) (deadMs / tickMs);
            }
            boolean respawns = deadTicks == 0;
            if (deadTicks-- > 0) {
                states.add(new Mover.State(null, 0, rest, false));
                continue;
            }
            at = respawns ? anywhere() : at;
            if (tick == 0 || dice.chance(tickMs / legMs)) {
                Point way = new Point(at.x(), 0, at.z()).to(anywhere());
                wish = way.times(topSpeed * dice.oneOf(0.0, 0.5, 1.0, 1.0, 1.0) / way.norm());
                wishYaw = strafes ? yaw + dice.between(-2.5, 2.5) : Math.atan2(way.x(), way.z());
            }
            velocity = velocity.mix(wish, Math.min(1, 9 * seconds));
            rise = at.y() > 0 ? rise - 15 * seconds : jumps && dice.chance(seconds / 2) ? 5 : 0;
            at = at.add(velocity, seconds);
            at = new Point(at.x(), Math.max(0, at.y() + rise * seconds), at.z());
            yaw += Math.IEEEremainder(wishYaw - yaw, 2 * Math.PI) * Math.min(1, 6 * seconds);
            phase += (2 + 1.5 * velocity.norm()) * seconds;
            double stride = Math.min(1, 0.15 + velocity.norm() / 4);
            List<Part> parts =
                    skeleton.animated() ? skeleton.parts(stride * Math.sin(phase), 0.06 * Math.sin(phase / 3)) : rest;
            states.add(new Mover.State(at, skeleton == Skeleton.CRATE ? 0 : yaw, parts, respawns));
        }
        return states;
    }

    private List<Mover.State> slide() {
        List<Part> leaf = List.of(Part.box("leaf", Point.ORIGIN, new Point(dice.between(0.8, 2), 1.2, 0.1)));
        Point middle = anywhere().times(0.5).add(new Point(0, 1.2, 0));
        double yaw = dice.between(0, 3);
        Point way = new Point(dice.between(1.5, 4), 0, 0).yawed(yaw);
        double periodMs = dice.between(1500, 4000);
        return IntStream.range(0, ticks())
                .mapToObj(tick -> new Mover.State(
                        middle.add(way, Math.sin(2 * Math.PI * tick * tickMs / periodMs)), yaw, leaf, false))
                .toList();
    }
}
