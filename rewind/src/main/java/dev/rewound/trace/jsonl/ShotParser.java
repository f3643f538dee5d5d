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
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a shot, or the part of one that a line holds. */
final class ShotParser {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.HIT, Outcome.MISS, Outcome.BLOCKED, Outcome.REJECTED);

    /** A scene may leave its segment to the shot, whose fields can come later in the line. */
    private record Scene(
            Key key, @Nullable Vec3 start, @Nullable Vec3 end, List<Figure> figures) {}

    private final Values in;
    private @Nullable String id;
    private @Nullable String shooter;
    private @Nullable String weapon;
    private @Nullable String group;
    private @Nullable String bookmark;
    private @Nullable Vec3 start;
    private @Nullable Vec3 end;
    private @Nullable Double receivedMs;
    private @Nullable Double newestMs;
    private @Nullable Double viewFromMs;
    private @Nullable Double viewMs;
    private @Nullable Double viewToMs;
    private @Nullable Double firedMs;
    private @Nullable Double pingMs;
    private @Nullable Double interpolationMs;
    private @Nullable Verdict claimed;
    private @Nullable Verdict verdict;
    private @Nullable Scene seen;
    private @Nullable Scene rewound;
    private double blockedAt = Shape.NEVER;
    private double radius;
    private boolean judged = true;
    private Set<String> ignore = Set.of();
    private List<Waypoint> path = List.of();

    private ShotParser(Values in) {
        this.in = in;
    }

    static Shot shot(Values in) throws IOException {
        ShotParser parser = new ShotParser(in);
        for (Key key = in.first(); key != null; key = in.next()) {
            parser.read(key);
        }
        return parser.shot();
    }

    private void read(Key key) throws IOException {
        switch (key) {
            case ID -> id = in.label();
            case SHOOTER -> shooter = in.label();
            case WEAPON -> weapon = in.label();
            case GROUP -> group = in.label();
            case BOOKMARK -> bookmark = in.labelOrOwn();
            case START -> start = in.vector();
            case END -> end = in.vector();
            case RECEIVED_MS -> receivedMs = in.number();
            case NEWEST_MS -> newestMs = in.number();
            case VIEW_FROM_MS -> viewFromMs = in.number();
            case VIEW_MS -> viewMs = in.number();
            case VIEW_TO_MS -> viewToMs = in.number();
            case FIRED_MS -> firedMs = in.number();
            case PING_MS -> pingMs = in.notNegative();
            case INTERPOLATION_MS -> interpolationMs = in.notNegative();
            case CLAIMED -> claimed = result(in, key);
            case VERDICT -> verdict = result(in, key);
            case SEEN -> seen = scene(in, key);
            case REWOUND -> rewound = scene(in, key);
            case BLOCKED_AT -> blockedAt = in.notNegative();
            case RADIUS -> radius = in.notNegative();
            case JUDGE -> judged = in.flag();
            case IGNORE -> ignore = ignore(in);
            case PATH -> path = path(in);
            default -> in.skip();
        }
    }

    private Shot shot() throws IOException {
        if (!path.isEmpty()) {
            start = path.get(0).position();
            end = path.get(path.size() - 1).position();
        }
        Moment view = path.isEmpty() ? view() : Moment.at(path.get(0).viewMs());
        return new Shot(
                in.required(id, Key.ID),
                shooter,
                start,
                end,
                path,
                new Timing(receivedMs, newestMs, view, firedMs, pingMs, interpolationMs),
                claimed,
                verdict,
                blockedAt,
                weapon,
                group,
                logged(seen),
                logged(rewound),
                radius,
                ignore,
                judged,
                null,
                bookmark,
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

    private @Nullable Moment view() throws IOException {
        if (viewFromMs == null && viewToMs == null) {
            return viewMs == null ? null : Moment.at(viewMs);
        }
        Moment view = new Moment(
                in.required(viewFromMs, Key.VIEW_FROM_MS),
                in.required(viewMs, Key.VIEW_MS),
                in.required(viewToMs, Key.VIEW_TO_MS));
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

    private @Nullable LoggedScene logged(@Nullable Scene scene) throws IOException {
        if (scene == null) {
            return null;
        }
        Vec3 from = scene.start() != null ? scene.start() : start;
        Vec3 to = scene.end() != null ? scene.end() : end;
        if (from == null || to == null) {
            throw new Values.InvalidValue(
                    "shot." + scene.key() + "." + (from == null ? Key.START : Key.END) + " is missing");
        }
        return new LoggedScene(
                new Trajectory(from, to, from.equals(start) && to.equals(end) ? path : List.of()),
                scene.figures(),
                scene.key() == Key.SEEN ? Side.CLIENT : Side.SERVER);
    }
}
