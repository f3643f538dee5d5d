package dev.rewound.broadcast;

/** The ways of looking at a match. */
public enum CameraAngle {
    SHOULDER("Shoulder"),
    EYES("Eyes"),
    OVERHEAD("Overhead"),
    FREE("Free");

    public final String title;

    CameraAngle(String title) {
        this.title = title;
    }
}
