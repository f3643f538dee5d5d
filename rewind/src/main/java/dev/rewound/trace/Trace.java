package dev.rewound.trace;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Cadence;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Level;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import dev.rewound.trace.record.Timing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that is known of a match so far. Immutable: a growing source hands out a new one, whose shots keep their indexes. */
public final class Trace {
    private final String matchName;
    private final List<String> sources;
    private final TraceHeader header;
    private final List<Solid> obstacles;
    private final Map<Solid, RecordText> obstacleTexts;
    private final Supplier<Level> level;
    private final List<PoseTrack> tracks;
    private final Map<String, PoseTrack> tracksById = new HashMap<>();
    private final Map<String, Set<String>> teams = new HashMap<>();
    private final ShotList shots;
    private final List<TraceEvent> events;
    private final List<String> otherRecords;
    private final List<String> warnings;
    private final Span posed;
    private final PresenceIndex presence;
    private final Span span;
    private final Cadence cadence;

    Trace(
            String matchName,
            List<String> sources,
            TraceHeader header,
            List<Solid> obstacles,
            Map<Solid, RecordText> obstacleTexts,
            List<PoseTrack> tracks,
            ShotList shots,
            List<TraceEvent> events,
            List<String> otherRecords,
            List<String> warnings) {
        this.matchName = matchName;
        this.sources = sources;
        this.header = header;
        this.obstacles = obstacles;
        this.obstacleTexts = obstacleTexts;
        this.level = Suppliers.memoize(() -> Level.indexed(obstacles));
        this.tracks = tracks;
        this.shots = shots;
        this.events = events;
        this.otherRecords = otherRecords;
        this.warnings = warnings;
        double firstMs = Double.POSITIVE_INFINITY;
        double lastMs = Double.NEGATIVE_INFINITY;
        for (PoseTrack track : tracks) {
            tracksById.put(track.actor().id(), track);
            String team = track.actor().team();
            if (team != null) {
                teams.computeIfAbsent(team, name -> new HashSet<>())
                        .add(track.actor().id());
            }
            if (track.size() > 0) {
                firstMs = Math.min(firstMs, track.timeMs(0));
                lastMs = Math.max(lastMs, track.timeMs(track.size() - 1));
            }
        }
        posed = new Span(firstMs, lastMs);
        presence = new PresenceIndex(tracks, posed);
        Span all = new Span(
                Math.min(firstMs, shots.span().fromMs()),
                Math.max(lastMs, shots.span().toMs()));
        span = all.lengthMs() < 0 ? new Span(0, 0) : all;
        double originMs = requireNonNullElse(header.snapshotOriginMs(), firstMs <= lastMs ? firstMs : 0);
        cadence = new Cadence(originMs, header.snapshotMs(), header.maxRewindMs());
    }

    /** What tells it from the other matches of a playtest: its {@code match} id, or else its file. May be empty. */
    public String matchName() {
        return matchName;
    }

    /** The paths of the files that it was read from, the server's first. */
    public List<String> sources() {
        return sources;
    }

    /** The same match, with a {@link #matchName} and {@link #sources}. */
    public Trace from(String name, List<String> files) {
        return new Trace(name, files, header, obstacles, obstacleTexts, tracks, shots, events, otherRecords, warnings);
    }

    /** Whether it was played in Rewound itself, whose server's rule is known, and not in another game. */
    public boolean ownMatch() {
        return header.ownMatch();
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
        return shots.revisions();
    }

    /** In order of time. */
    public List<TraceEvent> events() {
        return events;
    }

    /** The lines of kinds that only the game knows, as JSON, if the reader was asked to keep them. */
    public List<String> otherRecords() {
        return otherRecords;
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

    /** Whether the poses say who was where at a time. Rewound's own server has nobody to hit before a match's first pose. */
    public boolean hasPosesAt(double timeMs) {
        return posed.contains(timeMs) || (ownMatch() && hasPoses());
    }

    /** The obstacles, behind a spatial index. */
    public Level level() {
        return level.get();
    }

    /** An obstacle's record. */
    public RecordText textOf(Solid obstacle) {
        return obstacleTexts.getOrDefault(obstacle, RecordText.NONE);
    }

    /** The ids of everyone on an actor's team. Empty if it has none. */
    public Set<String> teammates(@Nullable String actor) {
        PoseTrack track = teams.isEmpty() ? null : track(actor);
        return track == null ? Set.of() : teams.getOrDefault(track.actor().team(), Set.of());
    }

    List<PoseTrack> tracksAlong(Ray ray, double radius, Moment moment) {
        return presence.along(ray, radius, moment);
    }

    /** At least those who have poses in a span. */
    public List<PoseTrack> tracksDuring(double fromMs, double toMs) {
        return presence.during(fromMs, toMs);
    }

    /** Everyone who was there at a moment. */
    public List<Figure> figures(Moment moment) {
        List<Figure> figures = new ArrayList<>();
        for (PoseTrack track : presence.at(moment.fromMs())) {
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

    /** Whether a shot can be judged at any time, and not only on a scene that it carries. */
    public boolean canRewind(Shot shot) {
        return shot.judged() && shot.timed() && hasPoses();
    }

    /** Whether the server logged any shot. */
    public boolean hasServerShots() {
        return shots.anyReachedServer();
    }

    /** Whether only the client has a shot, although the server logged others. */
    public boolean neverArrived(Shot shot) {
        return hasServerShots() && !shot.reachedServer();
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
