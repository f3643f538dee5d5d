package dev.rewound.ui.stage.scene;

import java.util.Locale;

/** A colour by its role. stage.css gives each its value in the dark and the light theme. */
public enum ColorRole {
    TEXT,
    MUTED,
    ACCENT,
    SUCCESS,
    WARNING,
    DANGER,
    CYAN,
    VIOLET,
    /** Behind labels and around markers. */
    PLATE,
    SKY,
    HORIZON,
    HILLS,
    LAND,
    FLOOR,
    TILE,
    EDGE,
    WALL,
    CRATE,
    /** The triangles of a level mesh. */
    LEVEL,
    /** An actor without a skin. */
    BODY;

    public String cssProperty() {
        return "-stage-" + name().toLowerCase(Locale.ROOT);
    }
}
