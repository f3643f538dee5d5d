package dev.rewound.trace.jsonl;

import com.google.common.collect.ImmutableSet;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Timing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a shot, or the part of one that a line holds. */
final class ShotParser {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.HIT, Outcome.MISS, Outcome.BLOCKED, Outcome.REJECTED);

    /** A scene may leave its segment to the shot, whose fields can come later in the line. */
    private record Scene(
            Key key, @Nullable Vec3 start, @Nullable Vec3 end, List<Figure> figures) {}

    private ShotParser() {}

    static Shot shot(Values in) throws IOException {
        // Each kind of value is read in one place, which keeps this hot method quick for the JIT to compile.
        Map<Key, Object> fields = new EnumMap<>(Key.class);
        Set<String> ignore = Set.of();
        List<Waypoint> path = List.of();
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case ID, SHOOTER, WEAPON, GROUP -> fields.put(key, in.label());
                case START, END -> fields.put(key, in.vector());
                case RECEIVED_MS, NEWEST_MS, VIEW_MS, VIEW_FROM_MS, VIEW_TO_MS, FIRED_MS ->
                    fields.put(key, in.number());
                case PING_MS, INTERPOLATION_MS, BLOCKED_AT, RADIUS -> fields.put(key, in.notNegative());
                case CLAIMED, VERDICT -> fields.put(key, result(in, key));
                case SEEN, REWOUND -> fields.put(key, scene(in, key));
                case JUDGE -> fields.put(key, in.flag());
                case BOOKMARK -> fields.put(key, in.labelOrOwn());
                case IGNORE -> ignore = ignore(in);
                case PATH -> path = path(in);
                default -> in.skip();
            }
        }
        Timing timing = new Timing(
                (Double) fields.get(Key.RECEIVED_MS),
                (Double) fields.get(Key.NEWEST_MS),
                !path.isEmpty()
                        ? Moment.at(path.get(0).viewMs())
                        : view(in, (Double) fields.get(Key.VIEW_FROM_MS), (Double) fields.get(Key.VIEW_MS), (Double)
                                fields.get(Key.VIEW_TO_MS)),
                (Double) fields.get(Key.FIRED_MS),
                (Double) fields.get(Key.PING_MS),
                (Double) fields.get(Key.INTERPOLATION_MS));
        Vec3 start = path.isEmpty() ? (Vec3) fields.get(Key.START) : path.get(0).position();
        Vec3 end = path.isEmpty()
                ? (Vec3) fields.get(Key.END)
                : path.get(path.size() - 1).position();
        return new Shot(
                in.required((String) fields.get(Key.ID), Key.ID),
                (String) fields.get(Key.SHOOTER),
                start,
                end,
                path,
                timing,
                (Verdict) fields.get(Key.CLAIMED),
                (Verdict) fields.get(Key.VERDICT),
                fields.get(Key.BLOCKED_AT) instanceof Double distance ? distance : Shape.NEVER,
                (String) fields.get(Key.WEAPON),
                (String) fields.get(Key.GROUP),
                logged((Scene) fields.get(Key.SEEN), start, end, path),
                logged((Scene) fields.get(Key.REWOUND), start, end, path),
                fields.get(Key.RADIUS) instanceof Double radius ? radius : 0,
                ignore,
                !Boolean.FALSE.equals(fields.get(Key.JUDGE)),
                null,
                (String) fields.get(Key.BOOKMARK),
                RecordText.NONE);
    }

    private static Set<String> ignore(Values in) throws IOException {
        ImmutableSet.Builder<String> names = ImmutableSet.builder();
        for (in.list(); in.nextElement(); ) {
            names.add(in.label());
        }
        return names.build();
    }

    /** An empty list is no path. Text is the game's own field, such as the path of a node. */
    private static List<Waypoint> path(Values in) throws IOException {
        if (in.atText()) {
            in.skip();
            return List.of();
        }
        List<Waypoint> path = new ArrayList<>();
        for (in.list(); in.nextElement(); ) {
            Vec3 position = null;
            Double viewMs = null;
            for (Key key = in.first(); key != null; key = in.next()) {
                switch (key) {
                    case POSITION -> position = in.vector();
                    case VIEW_MS -> viewMs = in.number();
                    default -> in.skip();
                }
            }
            path.add(new Waypoint(in.required(position, Key.POSITION), in.required(viewMs, Key.VIEW_MS)));
        }
        if (path.size() == 1) {
            throw in.wrong("has one point, and needs at least two");
        }
        return path;
    }

    private static @Nullable Moment view(
            Values in, @Nullable Double fromMs, @Nullable Double timeMs, @Nullable Double toMs) throws IOException {
        if (fromMs == null && toMs == null) {
            return timeMs == null ? null : Moment.at(timeMs);
        }
        Moment view = new Moment(
                in.required(fromMs, Key.VIEW_FROM_MS),
                in.required(timeMs, Key.VIEW_MS),
                in.required(toMs, Key.VIEW_TO_MS));
        if (view.timeMs() < view.fromMs() || view.timeMs() > view.toMs()) {
            throw new Values.InvalidValue("shot.viewMs must lie between viewFromMs and viewToMs");
        }
        return view;
    }

    private static Verdict result(Values in, Key kind) throws IOException {
        boolean withOutcome = kind == Key.VERDICT;
        List<Verdict> more = List.of();
        Outcome outcome = null;
        String actor = null;
        String hitbox = null;
        String reason = null;
        for (Key key = in.first(); key != null; key = in.next()) {
            if (key == Key.ACTOR) {
                actor = unlessEmpty(in.label());
            } else if (key == Key.HITBOX) {
                hitbox = unlessEmpty(in.label());
            } else if (key == Key.OUTCOME && withOutcome) {
                outcome = in.oneOf(OUTCOMES, "hit, miss, blocked or rejected");
            } else if (key == Key.REASON && withOutcome) {
                reason = unlessEmpty(in.label());
            } else if (key == Key.MORE && kind != Key.MORE) {
                more = more(in);
            } else {
                in.skip();
            }
        }
        if (outcome == Outcome.HIT || (outcome == null && (actor != null || hitbox != null || !more.isEmpty()))) {
            return new Verdict(Outcome.HIT, in.required(actor, Key.ACTOR), hitbox, null, reason, more);
        }
        return new Verdict(outcome == null ? Outcome.MISS : outcome, null, null, null, reason);
    }

    /** Serialisers that cannot leave a string out write an empty one. */
    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }

    /** An element that names nobody, such as the wall that stopped the bullet, is no hit. */
    private static List<Verdict> more(Values in) throws IOException {
        List<Verdict> hits = new ArrayList<>();
        for (in.list(); in.nextElement(); ) {
            hits.addAll(result(in, Key.MORE).hits());
        }
        return hits;
    }

    private static Scene scene(Values in, Key name) throws IOException {
        Vec3 start = null;
        Vec3 end = null;
        List<Figure> figures = null;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case START -> start = in.vector();
                case END -> end = in.vector();
                case HITBOXES -> figures = SolidParser.figures(in);
                default -> in.skip();
            }
        }
        return new Scene(name, start, end, in.required(figures, Key.HITBOXES));
    }

    private static @Nullable LoggedScene logged(
            @Nullable Scene scene, @Nullable Vec3 shotStart, @Nullable Vec3 shotEnd, List<Waypoint> path)
            throws IOException {
        if (scene == null) {
            return null;
        }
        Vec3 start = scene.start() != null ? scene.start() : shotStart;
        Vec3 end = scene.end() != null ? scene.end() : shotEnd;
        if (start == null || end == null) {
            throw new Values.InvalidValue(
                    "shot." + scene.key() + "." + (start == null ? Key.START : Key.END) + " is missing");
        }
        boolean shotsOwn = !path.isEmpty() && start.equals(shotStart) && end.equals(shotEnd);
        return new LoggedScene(
                new Trajectory(start, end, shotsOwn ? path : List.of()),
                scene.figures(),
                scene.key() == Key.SEEN ? Side.CLIENT : Side.SERVER);
    }
}
