package dev.rewound.recorder;

import dev.rewound.geometry.Solid;
import java.util.List;

/** Declares something that moves: a player, a monster or a door. Only the first declaration of an id counts. */
public final class ActorRecord extends TraceRecord<ActorRecord> {
    public ActorRecord(String id) {
        super("actor");
        set("id", id).hitboxes(List.of());
    }

    public ActorRecord name(String name) {
        return set("name", name);
    }

    public ActorRecord team(String team) {
        return set("team", team);
    }

    /** Makes it a door or platform, which blocks shots. */
    public ActorRecord cover() {
        return set("cover", true);
    }

    /** In the actor's own space. Hitboxes that change belong in its poses. */
    public ActorRecord hitboxes(List<Solid> hitboxes) {
        return setList("hitboxes", hitboxes);
    }
}
