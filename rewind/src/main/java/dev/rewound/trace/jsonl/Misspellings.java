package dev.rewound.trace.jsonl;

import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import dev.rewound.text.Typos;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** Recognises keys that were probably meant to be known ones. A game's own fields must not be taken for such. */
final class Misspellings {
    private static final Set<Key> RESULT = EnumSet.of(Key.OUTCOME, Key.ACTOR, Key.HITBOX, Key.REASON, Key.MORE);
    private static final Set<Key> SCENE = EnumSet.of(Key.START, Key.END, Key.HITBOXES);

    /** The keys that each object may have, by the object's own key. That of a whole line is Key.UNKNOWN. */
    private static final Map<Key, Set<Key>> KEYS = Map.ofEntries(
            Map.entry(Key.UNKNOWN, EnumSet.of(Key.HEADER, Key.OBSTACLE, Key.ACTOR, Key.POSE, Key.SHOT)),
            Map.entry(
                    Key.HEADER,
                    EnumSet.of(
                            Key.VERSION,
                            Key.UP,
                            Key.LEFT_HANDED,
                            Key.UNITS_PER_METER,
                            Key.MAX_REWIND_MS,
                            Key.INTERPOLATION_MS,
                            Key.SNAPSHOT_MS,
                            Key.SNAPSHOT_ORIGIN_MS,
                            Key.MATCH,
                            Key.TEAMMATES)),
            Map.entry(Key.OBSTACLE, EnumSet.of(Key.NAME, Key.SPHERE, Key.CAPSULE, Key.BOX, Key.MESH)),
            Map.entry(
                    Key.MESH, EnumSet.of(Key.VERTICES, Key.TRIANGLES, Key.FILE, Key.POSITION, Key.ROTATION, Key.SCALE)),
            Map.entry(Key.SPHERE, EnumSet.of(Key.CENTER, Key.RADIUS)),
            Map.entry(Key.CAPSULE, EnumSet.of(Key.RADIUS)),
            Map.entry(Key.BOX, EnumSet.of(Key.CENTER, Key.HALF_SIZE, Key.ROTATION)),
            Map.entry(Key.ACTOR, EnumSet.of(Key.ID, Key.NAME, Key.HITBOXES, Key.COVER, Key.TEAM)),
            Map.entry(
                    Key.POSE,
                    EnumSet.of(
                            Key.TIME_MS,
                            Key.ACTOR,
                            Key.POSITION,
                            Key.ROTATION,
                            Key.SCALE,
                            Key.HITBOXES,
                            Key.TELEPORTED,
                            Key.ABSENT)),
            Map.entry(
                    Key.SHOT,
                    EnumSet.of(
                            Key.ID,
                            Key.SHOOTER,
                            Key.START,
                            Key.END,
                            Key.PATH,
                            Key.RECEIVED_MS,
                            Key.NEWEST_MS,
                            Key.VIEW_MS,
                            Key.VIEW_FROM_MS,
                            Key.VIEW_TO_MS,
                            Key.FIRED_MS,
                            Key.PING_MS,
                            Key.INTERPOLATION_MS,
                            Key.CLAIMED,
                            Key.VERDICT,
                            Key.BLOCKED_AT,
                            Key.WEAPON,
                            Key.GROUP,
                            Key.SEEN,
                            Key.REWOUND,
                            Key.RADIUS,
                            Key.IGNORE,
                            Key.JUDGE)),
            Map.entry(Key.PATH, EnumSet.of(Key.POSITION, Key.VIEW_MS)),
            Map.entry(Key.CLAIMED, RESULT),
            Map.entry(Key.VERDICT, RESULT),
            Map.entry(Key.MORE, RESULT),
            Map.entry(Key.SEEN, SCENE),
            Map.entry(Key.REWOUND, SCENE));

    /** Other words for a key, in lower case. */
    private static final Map<Key, Set<String>> SYNONYMS = Map.ofEntries(
            Map.entry(Key.CLAIMED, Set.of("claim", "clientresult", "clienthit")),
            Map.entry(Key.VERDICT, Set.of("result", "serverresult", "serverhit")),
            Map.entry(Key.OUTCOME, Set.of("result")),
            Map.entry(Key.ACTOR, Set.of("target", "victim")),
            Map.entry(Key.POSITION, Set.of("pos", "location")),
            Map.entry(Key.ROTATION, Set.of("rot", "orientation", "quaternion")),
            Map.entry(Key.START, Set.of("origin", "from")),
            Map.entry(Key.END, Set.of("to")),
            Map.entry(Key.CENTER, Set.of("centre")),
            Map.entry(Key.HALF_SIZE, Set.of("halfextents")),
            Map.entry(Key.TRIANGLES, Set.of("indices", "faces")),
            Map.entry(Key.TELEPORTED, Set.of("teleport")),
            Map.entry(Key.REWOUND, Set.of("rewind", "rewinded")),
            Map.entry(Key.UNITS_PER_METER, Set.of("unitspermetre")));

    private static final Set<Key> OBJECTS = EnumSet.of(Key.CLAIMED, Key.VERDICT, Key.SEEN, Key.REWOUND);
    private static final Set<Key> FLAGS = EnumSet.of(Key.LEFT_HANDED, Key.COVER, Key.TELEPORTED, Key.ABSENT, Key.JUDGE);

    private Misspellings() {}

    /** The key that a name in an object resembles, or Key.UNKNOWN. */
    static Key meant(Key parent, String name) {
        String plain = Ascii.toLowerCase(name).replace("_", "").replace("-", "").strip();
        for (Key key : KEYS.getOrDefault(parent, Set.of())) {
            String known = Ascii.toLowerCase(key.toString());
            boolean synonym = parent != Key.UNKNOWN
                    && SYNONYMS.getOrDefault(key, Set.of()).contains(plain);
            if (synonym
                    || known.equals(plain)
                    || known.equals(plain + "ms")
                    || plain.equals(known + "id")
                    || isTypo(plain, known)) {
                return key;
            }
        }
        return Key.UNKNOWN;
    }

    /** Whether a value is of a kind that the key takes. */
    static boolean fits(Key parent, Key key, JsonToken value) {
        if (parent == Key.UNKNOWN || OBJECTS.contains(key)) {
            return value == JsonToken.START_OBJECT;
        }
        return key.toString().endsWith("Ms") ? value.isNumeric() : value.isBoolean() == FLAGS.contains(key);
    }

    /** The first letter must be right. A key of four letters is near many words, so there only a swap or a plural counts. */
    private static boolean isTypo(String word, String known) {
        if (known.length() < 4 || !word.startsWith(known.substring(0, 1)) || !Typos.oneApart(word, known)) {
            return false;
        }
        return known.length() > 4
                || word.equals(known + "s")
                || Arrays.equals(
                        word.chars().sorted().toArray(), known.chars().sorted().toArray());
    }
}
