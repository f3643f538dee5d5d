package dev.rewound.trace.jsonl;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Sample;
import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the object on one line. */
final class EntryParser {
    private static final Set<Key> RECORDS =
            EnumSet.of(Key.HEADER, Key.OBSTACLE, Key.ACTOR, Key.POSE, Key.SHOT, Key.RW_KILL);

    private EntryParser() {}

    /** A record of an unknown kind may well have a field that is called actor or shot. */
    static Entry entry(Values in) throws IOException {
        Entry entry = null;
        Values.InvalidValue notAnObject = null;
        int fields = 0;
        for (Key key = in.first(); key != null; key = in.next()) {
            fields++;
            if (!RECORDS.contains(key)) {
                in.skip();
            } else if (!in.atObject()) {
                notAnObject = in.expected("an object");
                in.skip();
            } else if (entry == null) {
                entry = record(in, key);
            } else {
                throw in.wrong("is a second record; give each record a line of its own");
            }
        }
        if (notAnObject != null && fields == 1) {
            throw notAnObject;
        }
        return entry != null ? entry : new Entry.Other();
    }

    private static Entry record(Values in, Key kind) throws IOException {
        return switch (kind) {
            case HEADER -> header(in);
            case OBSTACLE -> SolidParser.obstacle(in);
            case ACTOR -> actor(in);
            case POSE -> pose(in);
            case SHOT -> new Entry.OfShot(ShotParser.shot(in));
            default -> kill(in);
        };
    }

    private static Entry header(Values in) throws IOException {
        Map<Key, Object> fields = new EnumMap<>(Key.class);
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case VERSION -> fields.put(key, version(in));
                case GAME, RW_MAP -> fields.put(key, in.label());
                case MATCH -> fields.put(key, in.labelOrOwn());
                case TEAMMATES -> fields.put(key, in.oneOf(List.of(Contact.values()), "hit, pass or block"));
                case UP -> fields.put(key, up(in));
                case LEFT_HANDED -> fields.put(key, in.flag());
                case UNITS_PER_METER -> fields.put(key, units(in));
                case MAX_REWIND_MS, INTERPOLATION_MS, SNAPSHOT_MS -> fields.put(key, in.notNegative());
                case SNAPSHOT_ORIGIN_MS -> fields.put(key, in.number());
                case RW_RULE -> fields.put(key, Rule.named(in.label()).orElseThrow(() -> in.wrong("names no rule")));
                default -> in.skip();
            }
        }
        in.required(fields.get(Key.VERSION), Key.VERSION);
        fields.values().removeIf(value -> value == null || value.equals(""));
        return new Entry.OfHeader(fields);
    }

    private static String version(Values in) throws IOException {
        if (in.number() != TraceHeader.VERSION) {
            throw in.wrong("is " + Ascii.truncate(in.label(), 20, "...") + ", but this Rewound reads only version "
                    + TraceHeader.VERSION);
        }
        return in.label();
    }

    private static String up(Values in) throws IOException {
        String up = Ascii.toUpperCase(in.label());
        if (!up.equals("Y") && !up.equals("Z")) {
            throw in.expected("\"Y\" or \"Z\"");
        }
        return up;
    }

    private static double units(Values in) throws IOException {
        if (in.number() < 1e-9) {
            throw in.expected("above 0");
        }
        return in.number();
    }

    private static Entry actor(Values in) throws IOException {
        String id = null;
        String name = null;
        String skin = null;
        String team = null;
        List<Solid> hitboxes = null;
        boolean cover = false;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case ID -> id = in.label();
                case NAME -> name = in.label();
                case RW_SKIN -> skin = in.label();
                case HITBOXES -> hitboxes = SolidParser.hitboxes(in);
                case TEAM -> team = in.labelOrOwn();
                case COVER -> cover = in.flag();
                default -> in.skip();
            }
        }
        id = in.required(id, Key.ID);
        return new Entry.OfActor(new Actor(
                id,
                name == null || name.isBlank() ? id : name,
                skin,
                in.required(hitboxes, Key.HITBOXES),
                cover,
                Strings.emptyToNull(team),
                RecordText.NONE));
    }

    private static Entry pose(Values in) throws IOException {
        Double timeMs = null;
        String actor = null;
        Vec3 position = null;
        Quat rotation = Quat.IDENTITY;
        List<Solid> hitboxes = null;
        Vec3 scale = Vec3.ONE;
        boolean teleported = false;
        boolean absent = false;
        double pitch = Double.NaN;
        int health = Sample.NO_HEALTH;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case TIME_MS -> timeMs = in.number();
                case ACTOR -> actor = in.label();
                case POSITION -> position = in.vector();
                case ROTATION -> rotation = in.rotation();
                case HITBOXES -> hitboxes = SolidParser.hitboxes(in);
                case SCALE -> scale = in.scale();
                case TELEPORTED -> teleported = in.flag();
                case ABSENT -> absent = in.flag();
                case RW_PITCH -> pitch = in.number();
                case RW_HEALTH -> health = (int) in.notNegative();
                default -> in.skip();
            }
        }
        double atMs = in.required(timeMs, Key.TIME_MS);
        Sample sample = absent
                ? Sample.absent(atMs)
                : new Sample(
                        atMs,
                        in.required(position, Key.POSITION),
                        rotation,
                        hitboxes,
                        teleported,
                        pitch,
                        health,
                        scale,
                        RecordText.NONE);
        return new Entry.OfPose(in.required(actor, Key.ACTOR), sample);
    }

    private static Entry kill(Values in) throws IOException {
        Double timeMs = null;
        String killer = null;
        String victim = null;
        String hitbox = null;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case TIME_MS -> timeMs = in.number();
                case SHOOTER -> killer = in.label();
                case ACTOR -> victim = in.label();
                case HITBOX -> hitbox = in.label();
                default -> in.skip();
            }
        }
        return new Entry.OfKill(new TraceEvent.Kill(
                in.required(timeMs, Key.TIME_MS),
                in.required(killer, Key.SHOOTER),
                in.required(victim, Key.ACTOR),
                hitbox));
    }
}
