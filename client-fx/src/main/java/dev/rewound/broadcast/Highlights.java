package dev.rewound.broadcast;

import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds a match's best moments. */
public final class Highlights {
    private static final int MOST_STREAK_SHOTS = 5;

    /** A moment, and the indexes of the shots that replay it. */
    public record Highlight(String title, String actor, String detail, List<Integer> shots) {}

    private record Miss(MatchIndex.Fired shot, Approach approach) {}

    private Highlights() {}

    /**
     * The longest streak, the longest fatal shot and the closest miss, as far as the match has them. The result goes through
     * every miss, so it is left for any thread to work out.
     */
    public static Supplier<List<Highlight>> of(MatchIndex match) {
        Trace trace = match.trace();
        List<Elimination> kills = match.killsUpTo(Double.POSITIVE_INFINITY).stream()
                .filter(kill -> kill.shot() >= 0 && kill.streak() > 0)
                .toList();
        List<Highlight> ofKills = Stream.concat(streak(kills).stream(), longShot(match, kills).stream())
                .toList();
        List<MatchIndex.Fired> shots = match.shots(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        return () -> Stream.concat(ofKills.stream(), closestMiss(trace, shots).stream())
                .toList();
    }

    /** How far the killer stood from the victim. */
    static double metres(MatchIndex match, Elimination kill) {
        return PosedPlayer.lastAlive(match.trace(), kill.killer(), kill.timeMs())
                .flatMap(killer -> PosedPlayer.lastAlive(match.trace(), kill.victim(), kill.timeMs())
                        .map(victim -> victim.feet().distanceTo(killer.feet())))
                .orElse(0.0);
    }

    private static Optional<Highlight> streak(List<Elimination> kills) {
        return kills.stream()
                .max(Comparator.comparingInt(Elimination::streak))
                .filter(last -> last.streak() > 1)
                .map(last -> {
                    List<Integer> shots = kills.stream()
                            .filter(kill -> kill.killer().equals(last.killer()) && kill.timeMs() <= last.timeMs())
                            .map(Elimination::shot)
                            .toList();
                    int shown = Math.min(shots.size(), Math.min(MOST_STREAK_SHOTS, last.streak()));
                    return new Highlight(
                            "Best streak",
                            last.killer(),
                            last.streak() + " kills in one life",
                            shots.subList(shots.size() - shown, shots.size()));
                });
    }

    private static Optional<Highlight> longShot(MatchIndex match, List<Elimination> kills) {
        return kills.stream()
                .max(Comparator.comparingDouble(kill -> metres(match, kill)))
                .map(kill -> new Highlight(
                        "Longest shot",
                        kill.killer(),
                        "A kill from " + Words.length(match.trace(), metres(match, kill)),
                        List.of(kill.shot())));
    }

    private static Optional<Highlight> closestMiss(Trace trace, List<MatchIndex.Fired> shots) {
        return shots.stream()
                .filter(shot -> shot.hit() == null)
                .flatMap(shot -> miss(trace, shot).stream())
                .min(Comparator.comparingDouble(miss -> miss.approach().gap()))
                .map(miss -> new Highlight(
                        "Closest miss",
                        miss.shot().shooter(),
                        "By " + Words.length(trace, miss.approach().gap()),
                        List.of(miss.shot().index())));
    }

    /** Empty unless the shot got as far as an opponent, and passed them on the shooter's own screen. */
    private static Optional<Miss> miss(Trace trace, MatchIndex.Fired shot) {
        ShotStudy study = new ShotStudy(trace, trace.shots().get(shot.index()));
        return Optional.ofNullable(study.approach(study.seen()))
                .filter(approach -> approach.gap() > 0
                        && !trace.teammates(shot.shooter()).contains(approach.actor())
                        && new LineOfSight(shot.ray().start(), trace.obstacles()).reaches(approach.onRay()))
                .map(approach -> new Miss(shot, approach));
    }
}
