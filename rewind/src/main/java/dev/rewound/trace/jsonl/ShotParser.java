package dev.rewound.trace.jsonl;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.LoggedScene;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Timing;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a shot, or the part of one that a line holds. */
final class ShotParser {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    /** A scene may leave its segment to the shot, whose fields can come later in the line. */
    private record Scene(
            Key key, @Nullable Vec3 start, @Nullable Vec3 end, List<Figure> figures) {}

    private ShotParser() {}

    static Shot shot(Values in) throws IOException {
        // Each kind of value is read in one place, which keeps this hot method quick for the JIT to compile.
        Map<Key, Object> fields = new EnumMap<>(Key.class);
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case ID, SHOOTER, WEAPON, GROUP -> fields.put(key, in.label());
                case START, END -> fields.put(key, in.vector());
                case RECEIVED_MS, NEWEST_MS, VIEW_MS, VIEW_FROM_MS, VIEW_TO_MS, FIRED_MS ->
                    fields.put(key, in.number());
                case PING_MS, INTERPOLATION_MS, BLOCKED_AT -> fields.put(key, in.notNegative());
                case CLAIMED, VERDICT -> fields.put(key, result(in, key == Key.VERDICT));
                case SEEN, REWOUND -> fields.put(key, scene(in, key));
                default -> in.skip();
            }
        }
        Timing timing = new Timing(
                (Double) fields.get(Key.RECEIVED_MS),
                (Double) fields.get(Key.NEWEST_MS),
                view(in, (Double) fields.get(Key.VIEW_FROM_MS), (Double) fields.get(Key.VIEW_MS), (Double)
                        fields.get(Key.VIEW_TO_MS)),
                (Double) fields.get(Key.FIRED_MS),
                (Double) fields.get(Key.PING_MS),
                (Double) fields.get(Key.INTERPOLATION_MS));
        Vec3 start = (Vec3) fields.get(Key.START);
        Vec3 end = (Vec3) fields.get(Key.END);
        return new Shot(
                in.required((String) fields.get(Key.ID), Key.ID),
                (String) fields.get(Key.SHOOTER),
                start,
                end,
                timing,
                (Verdict) fields.get(Key.CLAIMED),
                (Verdict) fields.get(Key.VERDICT),
                fields.get(Key.BLOCKED_AT) instanceof Double distance ? distance : Shape.NEVER,
                (String) fields.get(Key.WEAPON),
                (String) fields.get(Key.GROUP),
                sight((Scene) fields.get(Key.SEEN), start, end),
                sight((Scene) fields.get(Key.REWOUND), start, end));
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

    private static @Nullable LoggedScene sight(@Nullable Scene scene, @Nullable Vec3 shotStart, @Nullable Vec3 shotEnd)
            throws IOException {
        if (scene == null) {
            return null;
        }
        Vec3 start = scene.start() != null ? scene.start() : shotStart;
        Vec3 end = scene.end() != null ? scene.end() : shotEnd;
        if (start == null || end == null) {
            throw new Values.Wrong("shot." + scene.key() + "." + (start == null ? Key.START : Key.END) + " is missing");
        }
        return new LoggedScene(start, end, scene.figures());
    }
}
