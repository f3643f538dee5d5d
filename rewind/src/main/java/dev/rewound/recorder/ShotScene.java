package dev.rewound.recorder;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hitboxes that one side drew or tested for a shot. */
public final class ShotScene {
    /** The file's thread moves it into world space. */
    record PlacedHitbox(String actor, Solid hitbox, Vec3 position, Quat rotation) {}

    private final List<PlacedHitbox> hitboxes = new ArrayList<>();

    private Map<String, Object> ray = Map.of();

    /** The segment that this side used, where it is not the shot's. */
    public ShotScene ray(Vec3 start, Vec3 end) {
        ray = new LinkedHashMap<>();
        ray.put("start", start);
        ray.put("end", end);
        return this;
    }

    /** Adds an actor whose hitboxes are in its own space. */
    public ShotScene add(String actor, List<Solid> local, Vec3 position, Quat rotation) {
        local.forEach(hitbox -> hitboxes.add(new PlacedHitbox(actor, hitbox, position, rotation)));
        return this;
    }

    /** Adds an actor whose hitboxes are in world space. */
    public ShotScene add(String actor, List<Solid> inWorld) {
        return add(actor, inWorld, Vec3.ZERO, Quat.IDENTITY);
    }

    Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>(ray);
        fields.put("hitboxes", List.copyOf(hitboxes));
        return fields;
    }
}
