package dev.rewound.correctgame;

import dev.rewound.correctgame.Attack.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** A made-up match, and its server's honest answer to any attack. */
final class CorrectGame {
    private static final int LENGTH_MS = 8000;
    private static final double TOUCHING = 1e-9;
    private static final double UNTOUCHED = Double.POSITIVE_INFINITY;

    /** What a bullet meets, and how far along its leg. The hitbox is null for something that stops it. */
    record Strike(int leg, double fraction, String actor, String hitbox) {}

    final double tickMs;
    final String teammates;
    final List<Walker> walkers = new ArrayList<>();
    final List<Scenery> level = new ArrayList<>();
    private final SplittableRandom random;

    CorrectGame(SplittableRandom random) {
        this.random = random;
        tickMs = List.of(15.625, 31.25, 50.0, 100.0).get(random.nextInt(4));
        teammates = List.of("hit", "pass", "block").get(random.nextInt(3));
        int players = random.nextInt(4, 9);
        int teams = random.nextInt(2, 5);
        for (int i = 0; i < players + 2; i++) {
            boolean door = i >= players;
            walkers.add(new Walker(
                    door ? "door" + i : "" + i,
                    door ? -i : i % teams,
                    door,
                    (int) (LENGTH_MS / tickMs),
                    tickMs,
                    random));
        }
        for (int i = random.nextInt(10); i > 0; i--) {
            level.add(Scenery.any("wall" + i, random));
        }
    }

    /** By one living player on another. */
    Attack attack() {
        while (true) {
            double viewMs = random.nextInt(8 * (LENGTH_MS - Attack.LONGEST_MS)) / 8.0;
            Walker shooter = any(walkers);
            Walker target = any(walkers);
            Walker.State from = shooter.at(viewMs);
            Walker.State to = target.at(viewMs + random.nextInt(2) * 100);
            if (from != null && to != null && !shooter.door && !target.door && !shooter.equals(target)) {
                Xyz aim = to.position().plus(new Xyz(0, 1.2, 0)).plus(Xyz.within(random, 0.5));
                Set<String> ignore = random.nextInt(5) > 0
                        ? Set.of()
                        : Set.of(
                                any(walkers).id,
                                level.isEmpty() ? "glass" : any(level).name());
                return Attack.at(aim, from.position().plus(new Xyz(0, 1.5, 0)), viewMs, shooter, ignore, random);
            }
        }
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }

    /** The hits in order, each actor once. */
    List<Strike> hits(Attack attack) {
        List<Strike> hits = new ArrayList<>();
        for (int i = 1; i < attack.points().size(); i++) {
            for (Strike strike : strikes(attack, i - 1)) {
                if (strike.hitbox() == null || hits.size() == attack.mostHits()) {
                    return hits;
                }
                if (hits.stream().noneMatch(hit -> hit.actor().equals(strike.actor()))) {
                    hits.add(strike);
                }
            }
        }
        return hits;
    }

    private List<Strike> strikes(Attack attack, int leg) {
        Point from = attack.points().get(leg);
        Point to = attack.points().get(leg + 1);
        List<Strike> strikes = new ArrayList<>();
        for (Walker walker : walkers) {
            String effect = walker.door ? "block" : walker.team == attack.shooter().team ? teammates : "hit";
            if (!walker.equals(attack.shooter())
                    && !effect.equals("pass")
                    && !attack.ignore().contains(walker.id)) {
                for (int i = 0; i < walker.hitboxes(0).size(); i++) {
                    strikes.add(new Strike(
                            leg,
                            touch(walker, i, from, to, attack.radius()),
                            walker.id,
                            effect.equals("hit") ? Walker.HITBOXES.get(i) : null));
                }
            }
        }
        double length = to.position().minus(from.position()).length();
        for (Scenery scenery : level) {
            for (Collider collider :
                    attack.ignore().contains(scenery.name()) ? List.<Collider>of() : scenery.colliders()) {
                DoubleUnaryOperator gap =
                        f -> collider.distance(from.position().lerp(to.position(), f)) - attack.radius();
                strikes.add(new Strike(leg, march(gap, 0, 1, length), null, null));
            }
        }
        strikes.removeIf(strike -> strike.fraction() == UNTOUCHED);
        strikes.sort(Comparator.comparingDouble(Strike::fraction).thenComparing(strike -> strike.hitbox() == null));
        return strikes;
    }

    /** Marches one tick at a time, since a respawn is a jump. */
    private double touch(Walker walker, int hitbox, Point from, Point to, double radius) {
        double durationMs = to.timeMs() - from.timeMs();
        double speed = to.position().minus(from.position()).length() + Walker.MOST_METRES_PER_MS * durationMs;
        double touch = UNTOUCHED;
        for (int next = (int) (from.timeMs() / tickMs); next * tickMs <= to.timeMs() && touch == UNTOUCHED; next++) {
            int tick = next;
            DoubleUnaryOperator gap = f -> {
                Walker.State state = walker.at(tick, from.timeMs() + f * durationMs);
                Xyz offset = from.position().lerp(to.position(), f).minus(state.position());
                double far = offset.length() - Walker.REACH - radius;
                return far > 1
                        ? far
                        : walker.hitboxes(state.stride())
                                .get(hitbox)
                                .gap(state.rotation().undo(offset), radius, state.scale());
            };
            if (walker.states.get(tick) != null) {
                touch = durationMs == 0
                        ? march(gap, 0, 1, speed)
                        : march(
                                gap,
                                Math.max(0, (tick * tickMs - from.timeMs()) / durationMs),
                                Math.min(1, ((tick + 1) * tickMs - from.timeMs()) / durationMs),
                                speed);
            }
        }
        return touch;
    }

    /** Where a gap first closes, given that it closes by no more than this speed. */
    private static double march(DoubleUnaryOperator gapAt, double from, double to, double speed) {
        for (double fraction = from, gap; fraction < to; fraction += gap / speed) {
            gap = gapAt.applyAsDouble(fraction);
            if (gap <= TOUCHING) {
                return fraction;
            }
        }
        return UNTOUCHED;
    }
}
