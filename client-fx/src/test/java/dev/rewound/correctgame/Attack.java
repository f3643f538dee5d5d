package dev.rewound.correctgame;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * One shot or swing. Between two points the bullet flies straight.
 *
 * @param mostHits how many actors it can hit before it is spent
 */
record Attack(Walker shooter, Kind kind, List<Point> points, double radius, int mostHits, Set<String> ignore) {
    enum Kind {
        HITSCAN,
        STAB,
        ROCKET,
        RICOCHET,
        SWING
    }

    record Point(Xyz position, double timeMs) {}

    /** No attack lasts longer. */
    static final int LONGEST_MS = 1000;

    /** Aims roughly at a point. Times are multiples of an eighth of a millisecond, which a Unix time can hold. */
    static Attack at(Xyz aim, Xyz eye, double viewMs, Walker shooter, Set<String> ignore, SplittableRandom random) {
        Kind kind = random.nextBoolean() ? Kind.HITSCAN : Kind.values()[random.nextInt(Kind.values().length)];
        Xyz direction = aim.minus(eye).unit();
        Xyz near = aim.minus(direction.times(1.2));
        List<Point> points = new ArrayList<>();
        switch (kind) {
            case HITSCAN ->
                points.addAll(List.of(new Point(eye, viewMs), new Point(eye.plus(direction.times(30)), viewMs)));
            case STAB -> points.addAll(List.of(new Point(near, viewMs), new Point(near.plus(direction), viewMs)));
            case RICOCHET ->
                points.addAll(List.of(
                        new Point(eye, viewMs),
                        new Point(near.plus(Xyz.within(random, 1)), viewMs),
                        new Point(aim.plus(direction.times(0.5)), viewMs)));
            case ROCKET -> {
                double speed = random.nextDouble(0.02, 0.08);
                for (double ms = 0; ms < 800; ms += random.nextInt(400, 1600) / 8.0) {
                    Xyz drop = new Xyz(0, -2e-6 * ms * ms, 0);
                    points.add(new Point(eye.plus(direction.times(speed * ms)).plus(drop), viewMs + ms));
                }
            }
            case SWING -> {
                for (int i = -3; i <= 3; i++) {
                    Xyz blade = new AxisAngle(new Xyz(0, 1, 0), i * 0.4).apply(direction);
                    points.add(new Point(near.plus(blade.times(1.1)), viewMs + (i + 3) * 30));
                }
            }
        }
        boolean thick = kind == Kind.STAB || kind == Kind.SWING || random.nextInt(4) == 0;
        return new Attack(
                shooter,
                kind,
                points,
                thick ? random.nextDouble(0.01, 0.3) : 0,
                random.nextInt(3) == 0 ? random.nextInt(2, 5) : 1,
                ignore);
    }

    /** The same as far as a hit, where a game that logs the impact ends it. */
    Attack endingAt(CorrectGame.Strike hit) {
        Point from = points.get(hit.leg());
        Point to = points.get(hit.leg() + 1);
        List<Point> flown = new ArrayList<>(points.subList(0, hit.leg() + 1));
        flown.add(new Point(
                from.position().lerp(to.position(), hit.fraction()),
                from.timeMs() + (to.timeMs() - from.timeMs()) * hit.fraction()));
        return new Attack(shooter, kind, flown, radius, mostHits, ignore);
    }

    boolean isPath() {
        return kind != Kind.HITSCAN && kind != Kind.STAB;
    }
}
