package dev.rewound.correctgame;

import dev.rewound.correctgame.Collider.Cuboid;
import dev.rewound.correctgame.Collider.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A player or a door, with a state for each tick of the game. Lengths are in metres. */
final class Walker {
    static final List<String> HITBOXES = List.of("head", "torso", "leg", "pack");

    /** No point of a hitbox moves faster, nor lies further from its actor's origin. */
    static final double MOST_METRES_PER_MS = 0.025;

    static final double REACH = 3;

    /** Where it is. The stride swings its leg, and a jump is a respawn. */
    record State(Xyz position, AxisAngle rotation, Xyz scale, double stride, boolean jumped) {}

    final String id;
    final int team;
    final boolean door;
    final boolean animated;

    /** Null while it is dead, or has not joined. */
    final List<State> states = new ArrayList<>();

    private final double tickMs;
    private final Cuboid pack;

    Walker(String id, int team, boolean door, int ticks, double tickMs, SplittableRandom random) {
        this.id = id;
        this.team = team;
        this.door = door;
        this.tickMs = tickMs;
        animated = !door && random.nextBoolean();
        pack = door
                ? new Cuboid(new Xyz(0, 1, 0), new Xyz(0.9, 1, 0.05), AxisAngle.NONE)
                : new Cuboid(
                        new Xyz(0, 1.2, -0.3),
                        new Xyz(0.2, 0.25, 0.1),
                        random.nextBoolean() ? AxisAngle.NONE : AxisAngle.any(random));
        Xyz axis = new Xyz(0, 1, 0).plus(Xyz.within(random, 0.2)).unit();
        int scaling = random.nextInt(4);
        Xyz size = scaling == 0 ? Xyz.ONE.plus(Xyz.within(random, 0.25)) : Xyz.ONE;
        Xyz position = spawn(random);
        double heading = random.nextDouble(6);
        int absentUntil = door ? 0 : random.nextInt(-ticks, ticks / 8);
        for (int tick = 0; tick < ticks; tick++) {
            boolean dies = !door && random.nextDouble(4000) < tickMs;
            absentUntil = dies ? tick + random.nextInt(10) : absentUntil;
            position = tick == absentUntil ? spawn(random) : position;
            heading += random.nextDouble(-0.003, 0.004) * tickMs;
            position = position.plus(new Xyz(Math.sin(heading), 0, Math.cos(heading))
                    .minus(position.times(0.05))
                    .times(0.004 * tickMs));
            double pulse = scaling <= 1 ? 1 + 0.2 * Math.sin(tick * tickMs / 900) : 1;
            states.add(
                    tick < absentUntil
                            ? null
                            : new State(
                                    position,
                                    new AxisAngle(axis, heading),
                                    size.times(pulse),
                                    animated ? 0.4 * Math.sin(tick * tickMs / 150) : 0,
                                    tick == absentUntil));
        }
    }

    private static Xyz spawn(SplittableRandom random) {
        return Xyz.within(random, 7).times(new Xyz(1, 0, 1));
    }

    /** As a client draws it between one tick and the next, or null. It does not glide to a respawn. */
    State at(int tick, double timeMs) {
        State from = states.get(tick);
        State to = states.get(tick + 1);
        if (from == null || to == null || to.jumped()) {
            return from;
        }
        double f = timeMs / tickMs - tick;
        return new State(
                from.position().lerp(to.position(), f),
                new AxisAngle(
                        from.rotation().axis(),
                        from.rotation().radians() * (1 - f) + to.rotation().radians() * f),
                from.scale().lerp(to.scale(), f),
                from.stride() * (1 - f) + to.stride() * f,
                false);
    }

    State at(double timeMs) {
        return at((int) (timeMs / tickMs), timeMs);
    }

    /** In its own space, in the order of {@link #HITBOXES}. */
    List<Collider> hitboxes(double stride) {
        Xyz head = new Xyz(0, 1.7, 0.05);
        return door
                ? List.of(pack)
                : List.of(
                        new Round(head, head, 0.15),
                        new Round(new Xyz(0, 1, 0), new Xyz(0, 1.35, 0), 0.25),
                        new Round(new Xyz(0.1, 0.8, 0), new Xyz(0.1, 0.1, stride), 0.12),
                        pack);
    }
}
