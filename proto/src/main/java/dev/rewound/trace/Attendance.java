package dev.rewound.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Who may be there at a time. Over a long trace thousands of actors come and go, and trying them all for each shot
 * would make time grow with the square of its length. Immutable.
 */
final class Attendance {
    private static final int ACTORS_PER_SLICE = 16;
    private static final int MOST_SLICES = 1024;

    private final Span span;
    private final List<List<PoseTrack>> slices;

    /** The span is that of all the tracks' poses. */
    Attendance(List<PoseTrack> tracks, Span span) {
        this.span = span;
        this.slices = Stream.<List<PoseTrack>>generate(ArrayList::new)
                .limit(Math.min(MOST_SLICES, tracks.size() / ACTORS_PER_SLICE + 1))
                .toList();
        for (PoseTrack track : tracks) {
            if (track.size() > 0) {
                int last = slice(track.timeMs(track.size() - 1));
                slices.subList(slice(track.timeMs(0)), last + 1).forEach(slice -> slice.add(track));
            }
        }
    }

    /** In the order of the tracks. */
    List<PoseTrack> at(double timeMs) {
        return slices.get(slice(timeMs));
    }

    private int slice(double timeMs) {
        return Math.max(
                0, Math.min(slices.size() - 1, (int) ((timeMs - span.fromMs()) / span.lengthMs() * slices.size())));
    }
}
