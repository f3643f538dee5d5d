package dev.rewound.broadcast;

import java.util.Objects;
import java.util.function.Function;

/**
 * How many of a match's kills a camera shows. It shows one if it has followed the killer or the victim for the director's
 * lead-in, without a break, when the kill happens.
 *
 * @param shortestShotMs the least time from one change of camera to the next
 */
public record KillCoverage(int kills, int shown, int shownFromKiller, int cuts, double shortestShotMs) {
    private static final double FRAME_MS = 1000.0 / 60;

    /** The director's, in a broadcast with this delay. */
    public static KillCoverage ofDirector(MatchIndex match, int delaySeconds) {
        Director director = new Director();
        return of(match, timeMs -> director.choose(match, timeMs, Director.lookAheadMs(delaySeconds), FRAME_MS));
    }

    /** That of a camera on whoever has the best score at each moment. */
    public static KillCoverage ofLeader(MatchIndex match) {
        return of(
                match,
                timeMs -> new Director.Choice(
                        ScoreSheet.at(match, timeMs).ranked().stream()
                                .findFirst()
                                .map(seat -> Integer.toString(seat.getId()))
                                .orElse(null),
                        CameraAngle.SHOULDER));
    }

    private static KillCoverage of(MatchIndex match, Function<Double, Director.Choice> camera) {
        Director.Choice last = new Director.Choice(null, CameraAngle.OVERHEAD);
        double followedFromMs = 0;
        double cutMs = Double.NEGATIVE_INFINITY;
        KillCoverage sum = new KillCoverage(0, 0, 0, 0, Double.POSITIVE_INFINITY);
        for (double timeMs = 0; timeMs <= match.trace().span().toMs(); timeMs += FRAME_MS) {
            Director.Choice choice = camera.apply(timeMs);
            if (!choice.equals(last)) {
                sum = sum.plus(new KillCoverage(0, 0, 0, 1, timeMs - cutMs));
                cutMs = timeMs;
                followedFromMs = Objects.equals(choice.actor(), last.actor()) ? followedFromMs : timeMs;
                last = choice;
            }
            for (Elimination kill : match.kills(timeMs, timeMs + FRAME_MS)) {
                boolean shown = kill.involves(choice.actor()) && kill.timeMs() - followedFromMs >= Director.LEAD_IN_MS;
                boolean fromKiller = shown && kill.killer().equals(choice.actor());
                sum = sum.plus(new KillCoverage(1, shown ? 1 : 0, fromKiller ? 1 : 0, 0, Double.POSITIVE_INFINITY));
            }
        }
        return sum;
    }

    public KillCoverage plus(KillCoverage other) {
        return new KillCoverage(
                kills + other.kills,
                shown + other.shown,
                shownFromKiller + other.shownFromKiller,
                cuts + other.cuts,
                Math.min(shortestShotMs, other.shortestShotMs));
    }

    public double share() {
        return (double) shown / kills;
    }
}
