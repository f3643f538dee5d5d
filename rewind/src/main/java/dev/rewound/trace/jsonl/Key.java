package dev.rewound.trace.jsonl;

import com.fasterxml.jackson.core.JsonStreamContext;
import com.google.common.base.CaseFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The format's field names. Those that only Rewound's own matches have start with rw, so no game's own field is misread. */
public enum Key {
    HEADER,
    VERSION,
    GAME,
    UP,
    LEFT_HANDED,
    UNITS_PER_METER,
    MAX_REWIND_MS,
    INTERPOLATION_MS,
    SNAPSHOT_MS,
    SNAPSHOT_ORIGIN_MS,
    OBSTACLE,
    NAME,
    SPHERE,
    CAPSULE,
    BOX,
    CENTER,
    RADIUS,
    A,
    B,
    HALF_SIZE,
    ROTATION,
    ACTOR,
    ID,
    HITBOXES,
    COVER,
    POSE,
    TIME_MS,
    POSITION,
    TELEPORTED,
    ABSENT,
    SHOT,
    SHOOTER,
    START,
    END,
    RECEIVED_MS,
    NEWEST_MS,
    VIEW_MS,
    VIEW_FROM_MS,
    VIEW_TO_MS,
    FIRED_MS,
    PING_MS,
    CLAIMED,
    VERDICT,
    OUTCOME,
    HITBOX,
    REASON,
    BLOCKED_AT,
    WEAPON,
    GROUP,
    SEEN,
    REWOUND,
    MATCH,
    TEAMMATES,
    TEAM,
    SCALE,
    MESH,
    VERTICES,
    TRIANGLES,
    FILE,
    IGNORE,
    PATH,
    JUDGE,
    MORE,
    BOOKMARK,
    RW_MAP,
    RW_RULE,
    RW_SKIN,
    RW_PITCH,
    RW_HEALTH,
    RW_KILL,
    /** Any other name. */
    UNKNOWN;

    private static final Map<String, Key> BY_SPELLING = new HashMap<>(1024);

    static {
        for (Key key : values()) {
            for (CaseFormat format :
                    List.of(CaseFormat.LOWER_CAMEL, CaseFormat.LOWER_UNDERSCORE, CaseFormat.UPPER_CAMEL)) {
                // Jackson interns field names, so a look-up mostly ends at a comparison of references.
                BY_SPELLING.put(
                        CaseFormat.UPPER_UNDERSCORE.to(format, key.name()).intern(), key);
            }
        }
    }

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());

    static Key spelled(String name) {
        return BY_SPELLING.getOrDefault(name, UNKNOWN);
    }

    /** A JSON pointer to an object, in the plain spelling of its keys. */
    public static String pointer(JsonStreamContext object) {
        JsonStreamContext holder = object.getParent();
        return holder.inRoot()
                ? ""
                : pointer(holder) + "/"
                        + (holder.inArray() ? holder.getCurrentIndex() : spelled(holder.getCurrentName()));
    }

    @Override
    public String toString() {
        return label;
    }
}
