package dev.rewound.ui.inspector.shot;

/** The cameras. */
public enum Viewpoint {
    ORBIT("Orbit"),
    TOP("Top"),
    SHOOTER("Shooter"),
    TARGET("Target"),
    FOLLOW("Follow"),
    FREE("Free");

    public final String title;

    Viewpoint(String title) {
        this.title = title;
    }

    public boolean needsShot() {
        return this == SHOOTER || this == TARGET;
    }
}
