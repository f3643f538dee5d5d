package dev.rewound.lab;

import dev.rewound.geometry.Vec3;
import java.util.Optional;

/** The four clocks of the clock lab, each kept in step its own way. They stand in a row, from worst to best. */
@SuppressWarnings("EnumOrdinal") // The order is the row's and the wire's.
public enum LabStation {
    EVERY_TICK("Tick", "Every tick", "The remaining value, sent 30 times a second"),
    BROADCAST("Broadcast", "Broadcast", "The remaining value, sent every 0.1 s"),
    RESYNC("Resync", "Resync", "Ticks locally, set every 2 s from one ping"),
    ANCHOR("Anchor", "Anchor", "Its start time, sent only when it changes");

    /** A player can pause or reset a clock from within this many metres. */
    public static final double RADIUS = 2.2;

    private static final double SPACING = 5;

    private final String key;
    private final String title;
    private final String description;

    LabStation(String key, String title, String description) {
        this.key = key;
        this.title = title;
        this.description = description;
    }

    public static Optional<LabStation> at(int index) {
        return index >= 0 && index < values().length ? Optional.of(values()[index]) : Optional.empty();
    }

    public int index() {
        return ordinal();
    }

    /** What the names of this clock's map options start with. */
    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    public String description() {
        return description;
    }

    /** On the floor. */
    public Vec3 position() {
        return new Vec3((ordinal() - 1.5) * SPACING, 0, 0);
    }

    /** Height does not count, so a jump keeps a player in reach. */
    public boolean reaches(Vec3 player) {
        double east = player.x() - position().x();
        double north = player.z() - position().z();
        return east * east + north * north <= RADIUS * RADIUS;
    }
}
