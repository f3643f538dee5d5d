package dev.rewound.broadcast;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses whom to follow, and from where. Where it may look ahead, it tries each way of cutting between the coming kills
 * and takes the one that shows most. Otherwise it goes by {@link Threats}. For one thread.
 */
public final class Director {
    /** No shot is shorter, in time on screen. */
    public static final double HOLD_MS = 2000;

    /** The camera is with a player at least this long before their kill. */
    public static final double LEAD_IN_MS = 500;

    /** How far it looks ahead. A delayed broadcast holds its picture back by this much more, to have a future to see. */
    public static final double LOOK_AHEAD_MS = 3000;

    private static final double AFTER_KILL_MS = 250;
    private static final double THINK_EVERY_MS = 50;
    private static final int MOST_KILLS_PLANNED = 6;
    private static final double VICTIM_WORTH = 0.8;

    /** A later kill is worth less, since what happens beyond the horizon may yet be better. */
    private static final double WORTH_LOST_PER_KILL = 0.97;

    /** Another player must be so many times as promising to be cut to. */
    private static final double CUT_MARGIN = 3;

    private static final double LONG_SHOT_METRES = 12;

    /** The actor is null while nobody is in the arena. */
    public record Choice(@Nullable String actor, CameraAngle angle) {}

    /** A way through the coming kills, with the first that it shows and whom it follows for that. */
    private record Plan(
            double worth,
            @Nullable Elimination first,
            @Nullable String actor) {}

    private Choice choice = new Choice(null, CameraAngle.OVERHEAD);
    private double heldMs = HOLD_MS;
    private double sinceThoughtMs = THINK_EVERY_MS;

    /** How far a live broadcast with this delay can look ahead. */
    public static double lookAheadMs(int delaySeconds) {
        return Math.min(LOOK_AHEAD_MS, delaySeconds * 1000.0);
    }

    /**
     * The camera for the next frame.
     *
     * @param aheadMs how far past {@code timeMs} it may look
     * @param elapsedMs the time on screen since the last frame
     */
    public Choice choose(MatchIndex match, double timeMs, double aheadMs, double elapsedMs) {
        heldMs += elapsedMs;
        sinceThoughtMs += elapsedMs;
        if ((heldMs >= HOLD_MS || choice.actor() == null) && sinceThoughtMs >= THINK_EVERY_MS) {
            sinceThoughtMs = 0;
            Choice next = next(match, timeMs, aheadMs);
            if (!next.equals(choice)) {
                choice = next;
                heldMs = 0;
            }
        }
        return choice;
    }

    private Choice next(MatchIndex match, double timeMs, double aheadMs) {
        String current = choice.actor();
        if (match.kills(timeMs - AFTER_KILL_MS, timeMs).stream().anyMatch(kill -> kill.involves(current))) {
            return choice;
        }
        List<Elimination> coming = match.kills(timeMs, timeMs + aheadMs).stream()
                .limit(MOST_KILLS_PLANNED)
                .toList();
        Plan plan = best(match, coming, current, timeMs);
        if (plan.first() != null && plan.actor() != null) {
            return plan.actor().equals(current)
                    ? choice
                    : new Choice(plan.actor(), angleFor(match, plan.first(), plan.actor()));
        }
        // A cut now would hold the camera through a kill that is about to come into view.
        boolean worthStaying =
                aheadMs > 0 && PosedPlayer.at(match.trace(), current, timeMs).isPresent();
        return worthStaying && heldMs < 2 * HOLD_MS ? choice : byThreat(match, timeMs);
    }

    /** The best way through these kills for a camera that follows an actor, and may cut from {@code freeMs} on. */
    private static Plan best(MatchIndex match, List<Elimination> kills, @Nullable String actor, double freeMs) {
        if (kills.isEmpty()) {
            return new Plan(0, null, null);
        }
        Elimination kill = kills.get(0);
        List<Elimination> rest = kills.subList(1, kills.size());
        Plan skipped = best(match, rest, actor, freeMs);
        Plan best = new Plan(WORTH_LOST_PER_KILL * skipped.worth(), skipped.first(), skipped.actor());
        for (String party : List.of(kill.killer(), kill.victim())) {
            boolean stays = party.equals(actor);
            if (stays
                    || (freeMs <= kill.timeMs() - LEAD_IN_MS
                            && PosedPlayer.at(match.trace(), party, freeMs).isPresent())) {
                double nextFreeMs = Math.max(stays ? freeMs : freeMs + HOLD_MS, kill.timeMs() + AFTER_KILL_MS);
                double worth = (party.equals(kill.killer()) ? 1 : VICTIM_WORTH)
                        + WORTH_LOST_PER_KILL
                                * best(match, rest, party, nextFreeMs).worth();
                best = worth > best.worth() ? new Plan(worth, kill, party) : best;
            }
        }
        return best;
    }

    /** A long shot is best seen along the barrel. */
    private static CameraAngle angleFor(MatchIndex match, Elimination kill, String actor) {
        return actor.equals(kill.killer()) && Highlights.metres(match, kill) > LONG_SHOT_METRES
                ? CameraAngle.EYES
                : CameraAngle.SHOULDER;
    }

    private Choice byThreat(MatchIndex match, double timeMs) {
        Map<String, Double> interest = Threats.at(match, timeMs);
        if (interest.isEmpty()) {
            return choice;
        }
        String current = choice.actor();
        Map.Entry<String, Double> most = Collections.max(interest.entrySet(), Map.Entry.comparingByValue());
        String favoured = current == null || interest.containsKey(current)
                ? current
                : match.deathOf(current, timeMs).map(Elimination::killer).orElse(null);
        Double favouredInterest = favoured == null ? null : interest.get(favoured);
        String actor =
                favouredInterest != null && most.getValue() <= CUT_MARGIN * favouredInterest ? favoured : most.getKey();
        if (most.getValue() == 0) {
            return new Choice(actor, CameraAngle.OVERHEAD);
        }
        return Objects.equals(actor, current) && choice.angle() != CameraAngle.OVERHEAD
                ? choice
                : new Choice(actor, CameraAngle.SHOULDER);
    }
}
