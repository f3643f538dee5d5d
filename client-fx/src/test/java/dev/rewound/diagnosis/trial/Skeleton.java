package dev.rewound.diagnosis.trial;

import java.util.ArrayList;
import java.util.List;

/** The hitboxes of a simulated game's players, facing +z with their feet at the origin. */
enum Skeleton {
    PILL,
    CRATE,
    HEAD_AND_BOX,
    STIFF,
    SIX_BONES,
    ELEVEN_BONES;

    boolean animated() {
        return this == SIX_BONES || this == ELEVEN_BONES;
    }

    /** Whether turning changes its shape. A crate never turns, as in Quake. */
    boolean turns() {
        return this != PILL && this != CRATE;
    }

    /**
     * @param swing of the limbs, from -1 to 1
     * @param lean of the upper body to the side, in metres
     */
    List<Part> parts(double swing, double lean) {
        Point hips = new Point(0, 1, 0);
        Point neck = new Point(lean, 1.42, 0.02);
        Point skull = new Point(lean * 1.5, 1.68, 0.05);
        Part head = Part.capsule("head", skull, skull, 0.125);
        if (this == PILL) {
            return List.of(Part.capsule("body", new Point(0, 0.35, 0), new Point(0, 1.45, 0), 0.35));
        }
        if (this == CRATE) {
            return List.of(Part.box("body", new Point(0, 0.88, 0), new Point(0.45, 0.88, 0.45)));
        }
        if (this == HEAD_AND_BOX) {
            return List.of(head, Part.box("body", new Point(0, 0.76, 0), new Point(0.34, 0.76, 0.16)));
        }
        List<Part> parts = new ArrayList<>(List.of(head, Part.capsule("chest", hips, neck, 0.17)));
        for (int side = -1; side <= 1; side += 2) {
            String name = side < 0 ? "left-" : "right-";
            Point shoulder = neck.add(new Point(side * 0.24, 0, 0));
            Point elbow = shoulder.add(new Point(side * 0.08, -0.24, 0.1 - side * swing * 0.16));
            Point hand = elbow.add(new Point(-side * 0.05, 0.04 - side * swing * 0.14, 0.28));
            Point hip = new Point(side * 0.11, 0.86, 0);
            Point knee = new Point(side * 0.14, 0.5, 0.06 + side * swing * 0.24);
            Point foot = new Point(side * 0.15, 0.1 + Math.max(0, -side * swing) * 0.18, side * swing * 0.42);
            if (this == ELEVEN_BONES) {
                parts.add(Part.capsule(name + "arm", shoulder, elbow, 0.065));
                parts.add(Part.capsule(name + "forearm", elbow, hand, 0.055));
                parts.add(Part.capsule(name + "thigh", hip, knee, 0.1));
                parts.add(Part.capsule(name + "shin", knee, foot, 0.075));
            } else {
                parts.add(Part.capsule(name + "arm", shoulder, hand, 0.075));
                parts.add(Part.capsule(name + "leg", hip, foot, 0.1));
            }
        }
        if (this == ELEVEN_BONES) {
            parts.add(Part.capsule("pelvis", new Point(-0.07, 0.9, 0), new Point(0.07, 0.9, 0), 0.15));
        }
        return parts;
    }
}
