package dev.rewound.ui.inspector;

/** The cameras. */
enum Viewpoint {
    ORBIT("Orbit"),
    TOP("Top"),
    SHOOTER("Shooter"),
    TARGET("Target"),
    FOLLOW("Follow");

    final String title;

    Viewpoint(String title) {
        this.title = title;
    }

    boolean needsShot() {
        return this == SHOOTER || this == TARGET;
    }
}
