package dev.rewound.trace.check;

import com.google.common.primitives.Ints;
import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps a sample of the hits that a game reported, and finds the change to the poses under which they are hits. */
final class HitReplay {
    private static final int FEWEST = 8;
    private static final int MOST = 64;

    /** A smaller offset could be the game's own wrong rewind, which the diagnosis names. */
    private static final double LEAST_OFFSET_MS = 600;

    private static final double SEARCH_MS = 60_000;
    private static final double STEP_MS = 20;

    private record Hit(Ray ray, double radius, double timeMs, String actor) {
        /** Whether it touches its actor, with the poses' times offset and each pose changed. */
        boolean lands(Trace trace, double offsetMs, @Nullable UnaryOperator<Pose> change) {
            PoseTrack track = trace.track(actor);
            Moment moment = Moment.at(timeMs - offsetMs);
            if (track == null || (change == null && !track.mayComeWithin(radius, ray, moment))) {
                return false;
            }
            Pose pose = track.at(moment);
            Pose changed = pose == null || change == null ? pose : change.apply(pose);
            return changed != null && Judge.touches(ray, radius, changed.place(actor, false));
        }
    }

    private List<Hit> sample = new ArrayList<>();
    private int every = 1;
    private int reported;
    private int confirmed;

    void add(Review review) {
        Shot shot = review.shot();
        Verdict result = shot.claimed() != null ? shot.claimed() : shot.recorded();
        Trajectory fired = shot.trajectory(Side.CLIENT);
        Moment view = review.moment();
        if (result == null
                || result.actor() == null
                || view == null
                || fired == null
                || fired.isPath()
                || !shot.judged()) {
            return;
        }
        confirmed += result.actor().equals(review.verdict().actor()) ? 1 : 0;
        if (reported++ % every == 0) {
            sample.add(new Hit(fired.ray(), shot.radius(), view.timeMs(), result.actor()));
        }
        if (sample.size() == MOST) {
            sample = IntStream.range(0, MOST / 2)
                    .mapToObj(i -> sample.get(2 * i))
                    .collect(Collectors.toCollection(ArrayList::new));
            every *= 2;
        }
    }

    boolean fewConfirmed() {
        return reported >= FEWEST && confirmed * 5 < reported * 2;
    }

    /** What to add to the poses' times, within a minute of a guess. Null if no offset makes most of the hits. */
    @Nullable
    Double offsetMs(Trace trace, double guessMs) {
        double bestMs = 0;
        int fewest = tolerated() + 1;
        for (double offsetMs = guessMs - SEARCH_MS;
                offsetMs <= guessMs + SEARCH_MS && sample.size() >= FEWEST && fewest > 0;
                offsetMs += Math.max(STEP_MS, Math.ulp(offsetMs))) {
            int misses = misses(trace, offsetMs, null);
            if (misses < fewest) {
                fewest = misses;
                bestMs = offsetMs;
            }
        }
        if (fewest > tolerated()) {
            return null;
        }
        // The middle of the best offsets nearby.
        double nearMs = bestMs;
        int[] misses = IntStream.range(0, 200)
                .map(i -> misses(trace, nearMs + i - 100, null))
                .toArray();
        int least = Ints.min(misses);
        double offsetMs = nearMs - 100 + (Ints.indexOf(misses, least) + Ints.lastIndexOf(misses, least)) / 2.0;
        // The hits fit a range of offsets, so a finer figure would only seem exact.
        return Math.abs(offsetMs) < LEAST_OFFSET_MS ? null : Math.rint(offsetMs / 10) * 10;
    }

    /** Whether most of the hits are made after this change to the poses. */
    boolean confirmedBy(Trace trace, UnaryOperator<Pose> change) {
        return sample.size() >= FEWEST && misses(trace, 0, change) <= tolerated();
    }

    /** Whether every {@code end} is a unit vector. */
    boolean endsAreDirections() {
        return sample.size() >= FEWEST
                && sample.stream().allMatch(hit -> Math.abs(hit.ray().end().length() - 1) < 0.01);
    }

    private int tolerated() {
        return sample.size() / 5;
    }

    /** Counts the sample's hits that are none after a change, and stops as soon as they are too many. */
    private int misses(Trace trace, double offsetMs, @Nullable UnaryOperator<Pose> change) {
        int misses = 0;
        for (int i = 0; i < sample.size() && misses <= tolerated(); i++) {
            misses += sample.get(i).lands(trace, offsetMs, change) ? 0 : 1;
        }
        return misses;
    }
}
