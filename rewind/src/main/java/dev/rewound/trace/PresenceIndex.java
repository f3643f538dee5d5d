package dev.rewound.trace;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.SphereTree;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.record.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the actors that may be present at a time, or near a ray. Over a long trace thousands of actors come and go, and trying them all
 * for each shot would make time grow with the square of its length. Any thread may ask.
 */
final class PresenceIndex {
    private static final int ACTORS_PER_SLICE = 16;
    private static final int POSES_PER_SLICE = 16;
    private static final int MOST_SLICES = 4096;

    /** How far a slice reaches into the next, for the moments that blend across its end. */
    private static final double OVERLAP = 0.25;

    private final Span span;
    private final List<Slice> slices;

    /** The span is that of all the tracks' poses. */
    PresenceIndex(List<PoseTrack> tracks, Span span) {
        this.span = span;
        int meanPoses =
                (int) tracks.stream().mapToInt(PoseTrack::size).average().orElse(0);
        int count = Math.min(MOST_SLICES, Math.max(tracks.size() / ACTORS_PER_SLICE, meanPoses / POSES_PER_SLICE) + 1);
        double stepMs = span.lengthMs() / count;
        this.slices = IntStream.range(0, count)
                .mapToObj(i -> new Slice(span.fromMs() + i * stepMs, span.fromMs() + (i + 1 + OVERLAP) * stepMs))
                .toList();
        for (PoseTrack track : tracks) {
            if (track.size() > 0) {
                int last = slice(track.timeMs(track.size() - 1));
                int first = slice(track.timeMs(0) - stepMs * OVERLAP);
                slices.subList(first, last + 1).forEach(slice -> slice.tracks.add(track));
            }
        }
    }

    /** In the order of the tracks. */
    List<PoseTrack> at(double timeMs) {
        return slices.get(slice(timeMs)).tracks;
    }

    /** At least those who have poses in a span. */
    List<PoseTrack> during(double fromMs, double toMs) {
        int first = slice(fromMs);
        int last = slice(toMs);
        return first >= last
                ? at(fromMs)
                : slices.subList(first, last + 1).stream()
                        .flatMap(slice -> slice.tracks.stream())
                        .distinct()
                        .toList();
    }

    /** The actors that a sphere moving along a ray may touch between a moment's two times, in no particular order. */
    List<PoseTrack> along(Ray ray, double radius, Moment moment) {
        Slice slice = slices.get(slice(moment.fromMs()));
        return slice.fromMs <= moment.fromMs() && moment.toMs() <= slice.toMs
                ? slice.places().along(ray, radius)
                : during(moment.fromMs(), moment.toMs());
    }

    private int slice(double timeMs) {
        return Math.max(
                0, Math.min(slices.size() - 1, (int) ((timeMs - span.fromMs()) / span.lengthMs() * slices.size())));
    }

    private static final class Slice {
        final double fromMs;
        final double toMs;
        final List<PoseTrack> tracks = new ArrayList<>();
        private volatile @Nullable SphereTree<PoseTrack> places;

        Slice(double fromMs, double toMs) {
            this.fromMs = fromMs;
            this.toMs = toMs;
        }

        /** Worked out for the first shot that asks. Threads that race get equal answers. */
        SphereTree<PoseTrack> places() {
            SphereTree<PoseTrack> known = places;
            if (known == null) {
                known = new SphereTree<>(tracks, track -> track.bounds(fromMs, toMs));
                places = known;
            }
            return known;
        }
    }
}
