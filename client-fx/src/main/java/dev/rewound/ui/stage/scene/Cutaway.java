package dev.rewound.ui.stage.scene;

/**
 * The part of a level mesh that is left out so that what is behind it can be seen: all that is both nearer to the camera
 * than {@code depth} and higher than {@code floorHeight}.
 *
 * @param depth in metres along the camera's direction
 */
public record Cutaway(double depth, double floorHeight) {
    public static final Cutaway NONE = new Cutaway(0, 0);

    /** Takes the roof off: everything above this height, however far away. */
    public static Cutaway above(double height) {
        return new Cutaway(Double.POSITIVE_INFINITY, height);
    }
}
