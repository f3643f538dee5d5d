package dev.rewound.trace;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.rewind.Cadence;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that is known of a match so far. Immutable: a growing source hands out a new one, whose shots keep their indexes. */
public final class Trace {
    private final TraceHeader header;
    private final List<Solid> obstacles;
    private final Supplier<SphereTree<Solid>> level;
    private final List<PoseTrack> tracks;
    private final Map<String, PoseTrack> tracksById = new HashMap<>();
    private final ShotStore.Frozen shots;
    private final long shotRevisions;
    private final List<TraceEvent> events;
    private final List<String> warnings;
    private final Span posed;
    private final PresenceIndex attendance;
    private final Span span;
    private final Cadence cadence;

    Trace(
            TraceHeader header,
            List<Solid> obstacles,
            List<PoseTrack> tracks,
            ShotStore.Frozen shots,
            long shotRevisions,
            Span shotSpan,
            List<TraceEvent> events,
            List<String> warnings) {
        this.header = header;
        this.obstacles = obstacles;
        this.level = Suppliers.memoize(() -> new SphereTree<>(
                obstacles,
                solid -> new Sphere(solid.shape().center(), solid.shape().extent())));
        this.tracks = tracks;
        this.shots = shots;
        this.shotRevisions = shotRevisions;
        this.events = events;
        this.warnings = warnings;
        double firstMs = Double.POSITIVE_INFINITY;
        double lastMs = Double.NEGATIVE_INFINITY;
        for (PoseTrack track : tracks) {
            tracksById.put(track.actor().id(), track);
            if (track.size() > 0) {
                firstMs = Math.min(firstMs, track.timeMs(0));
                lastMs = Math.max(lastMs, track.timeMs(track.size() - 1));
            }
        }
        posed = new Span(firstMs, lastMs);
        attendance = new PresenceIndex(tracks, posed);
        Span all = new Span(Math.min(firstMs, shotSpan.fromMs()), Math.max(lastMs, shotSpan.toMs()));
        span = all.lengthMs() < 0 ? new Span(0, 0) : all;
        double originMs = requireNonNullElse(header.snapshotOriginMs(), firstMs <= lastMs ? firstMs : 0);
        cadence = new Cadence(originMs, header.snapshotMs(), header.maxRewindMs());
    }

    public TraceHeader header() {
        return header;
    }

    public Cadence cadence() {
        return cadence;
    }

    public List<Solid> obstacles() {
        return obstacles;
    }

    /** One for each actor, in the order in which they were declared. */
    public List<PoseTrack> tracks() {
        return tracks;
    }

    public @Nullable PoseTrack track(@Nullable String actor) {
        return tracksById.get(actor);
    }

    /** An actor's name, or its id if it has none. */
    public String name(String actor) {
        PoseTrack track = track(actor);
        return track == null ? actor : track.actor().name();
    }

    /** In the order in which they were recorded. Each is unpacked when it is asked for, so keep indexes, not shots. */
    public List<Shot> shots() {
        return shots;
    }

    /** Grows whenever a later record changes a shot that was already there. */
    public long shotRevisions() {
        return shotRevisions;
    }

    /** In order of time. */
    public List<TraceEvent> events() {
        return events;
    }

    /** Sentences about faults that did not stop the reading, such as a cut-off last line. */
    public List<String> warnings() {
        return warnings;
    }

    /** From the first pose or shot to the last; 0 to 0 if nothing has a time. */
    public Span span() {
        return span;
    }

    /** From the first pose to the last, if it {@link #hasPoses}. */
    public Span posed() {
        return posed;
    }

    public boolean hasPoses() {
        return posed.lengthMs() >= 0;
    }

    List<Solid> obstaclesAlong(Ray ray) {
        return level.get().along(ray);
    }

    List<PoseTrack> tracksAlong(Ray ray, Moment moment) {
        return attendance.along(ray, moment);
    }

    List<PoseTrack> tracksAt(Moment moment) {
        return attendance.at(moment.fromMs());
    }

    /** Everyone who was there at a moment. */
    public List<Figure> figures(Moment moment) {
        List<Figure> figures = new ArrayList<>();
        for (PoseTrack track : tracksAt(moment)) {
            Figure figure = track.figure(moment);
            if (figure != null) {
                figures.add(figure);
            }
        }
        return figures;
    }

    /** What the rules need of a shot, or null if it has no arrival time. A ping or delay that is not known counts as none. */
    public @Nullable ShotTimes times(Shot shot) {
        Timing timing = shot.timing();
        if (timing.receivedMs() == null) {
            return null;
        }
        return new ShotTimes(
                timing.receivedMs(),
                requireNonNullElse(timing.newestMs(), timing.receivedMs()),
                timing.view(),
                timing.firedMs(),
                requireNonNullElse(timing.pingMs(), 0.0),
                requireNonNullElse(timing.interpolationMs(), requireNonNullElse(header.interpolationMs(), 0.0)));
    }

    /** Whether a shot can be judged at any time that one likes, and not only on a scene that it carries. */
    public boolean canRewind(Shot shot) {
        return shot.timed() && (hasPoses() || !shot.hasScene());
    }

    /** The pellets that were fired with a shot, itself included. */
    public List<Shot> blast(Shot shot) {
        if (shot.group() == null) {
            return List.of(shot);
        }
        return shots.inGroup(shot.group())
                .filter(other -> Objects.equals(shot.shooter(), other.shooter()))
                .toList();
    }

    /** Rewound's verdict: the shot as its shooter saw it. */
    public Review review(Shot shot) {
        return review(shot, Rule.EXACT);
    }

    public Review review(Shot shot, Rule rule) {
        return new Reviewer(this, shot).review(rule);
    }
}
