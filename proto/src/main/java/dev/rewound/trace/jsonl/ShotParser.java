package dev.rewound.trace.jsonl;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Sight;
import dev.rewound.trace.Timing;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a shot, or the part of one that a line holds. */
final class ShotParser {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    /** A scene may leave its segment to the shot, whose fields can come later in the line. */
    private record Scene(
            Key key, @Nullable Vec3 start, @Nullable Vec3 end, List<Figure> figures) {}

    private ShotParser() {}

    static Shot shot(Values in) throws IOException {
        String id = null;
        String shooter = null;
        Vec3 start = null;
        Vec3 end = null;
        Double receivedMs = null;
        Double newestMs = null;
        Double viewMs = null;
        Double viewFromMs = null;
        Double viewToMs = null;
        Double firedMs = null;
        Double pingMs = null;
        Double interpolationMs = null;
        Verdict claimed = null;
        Verdict recorded = null;
        double blockedAt = Shape.NEVER;
        String weapon = null;
        String group = null;
        Scene seen = null;
        Scene rewound = null;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case ID -> id = in.label();
                case SHOOTER -> shooter = in.label();
                case START -> start = in.vector();
                case END -> end = in.vector();
                case RECEIVED_MS -> receivedMs = in.number();
                case NEWEST_MS -> newestMs = in.number();
                case VIEW_MS -> viewMs = in.number();
                case VIEW_FROM_MS -> viewFromMs = in.number();
                case VIEW_TO_MS -> viewToMs = in.number();
                case FIRED_MS -> firedMs = in.number();
                case PING_MS -> pingMs = in.notNegative();
                case INTERPOLATION_MS -> interpolationMs = in.notNegative();
                case CLAIMED -> claimed = result(in, false);
                case VERDICT -> recorded = result(in, true);
                case BLOCKED_AT -> blockedAt = in.notNegative();
                case WEAPON -> weapon = in.label();
                case GROUP -> group = in.label();
                case SEEN -> seen = scene(in, key);
                case REWOUND -> rewound = scene(in, key);
                default -> in.skip();
            }
        }
        Timing timing = new Timing(
                receivedMs, newestMs, view(in, viewFromMs, viewMs, viewToMs), firedMs, pingMs, interpolationMs);
        return new Shot(
                in.required(id, Key.ID),
                shooter,
                start,
                end,
                timing,
                claimed,
                recorded,
                blockedAt,
                weapon,
                group,
                sight(seen, start, end),
                sight(rewound, start, end));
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
            throw new Values.Wrong("shot.viewMs must lie between viewFromMs and viewToMs");
        }
        return view;
    }

    private static Verdict result(Values in, boolean withOutcome) throws IOException {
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
                outcome = outcome(in);
            } else if (key == Key.REASON && withOutcome) {
                reason = unlessEmpty(in.label());
            } else {
                in.skip();
            }
        }
        if (outcome == Outcome.HIT || (outcome == null && (actor != null || hitbox != null))) {
            return new Verdict(Outcome.HIT, in.required(actor, Key.ACTOR), hitbox, null, reason);
        }
        return new Verdict(outcome == null ? Outcome.MISS : outcome, null, null, null, reason);
    }

    /** Serialisers that cannot leave a string out write an empty one. */
    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }

    private static Outcome outcome(Values in) throws IOException {
        String label = in.label();
        for (Outcome outcome : OUTCOMES) {
            if (outcome.name().equalsIgnoreCase(label)) {
                return outcome;
            }
        }
        throw in.expected("hit, miss, blocked or rejected");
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

    private static @Nullable Sight sight(@Nullable Scene scene, @Nullable Vec3 shotStart, @Nullable Vec3 shotEnd)
            throws IOException {
        if (scene == null) {
            return null;
        }
        Vec3 start = scene.start() != null ? scene.start() : shotStart;
        Vec3 end = scene.end() != null ? scene.end() : shotEnd;
        if (start == null || end == null) {
            throw new Values.Wrong("shot." + scene.key() + "." + (start == null ? Key.START : Key.END) + " is missing");
        }
        return new Sight(start, end, scene.figures());
    }
}
