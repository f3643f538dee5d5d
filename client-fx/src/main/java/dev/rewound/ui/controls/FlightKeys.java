package dev.rewound.ui.controls;

import com.google.common.collect.ImmutableMap;
import dev.rewound.geometry.Vec3;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** The keys that fly a free camera: W, A, S and D, with Q for down and E for up. */
public final class FlightKeys {
    private static final ImmutableMap<KeyCode, Vec3> DIRECTIONS = ImmutableMap.of(
            KeyCode.W, new Vec3(0, 0, 1),
            KeyCode.S, new Vec3(0, 0, -1),
            KeyCode.A, new Vec3(-1, 0, 0),
            KeyCode.D, new Vec3(1, 0, 0),
            KeyCode.Q, new Vec3(0, -1, 0),
            KeyCode.E, new Vec3(0, 1, 0));

    private FlightKeys() {}

    public static boolean includes(KeyCode key) {
        return DIRECTIONS.containsKey(key);
    }

    /** To the right, upwards and ahead. Its length is 1, or 0 if the held keys lead nowhere. */
    public static Vec3 direction(Set<KeyCode> held) {
        return held.stream()
                .map(key -> DIRECTIONS.getOrDefault(key, Vec3.ZERO))
                .reduce(Vec3.ZERO, Vec3::plus)
                .unit();
    }
}
