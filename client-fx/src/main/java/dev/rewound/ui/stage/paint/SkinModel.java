package dev.rewound.ui.stage.paint;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.ConvexMesh;
import java.util.ArrayList;
import java.util.List;

/**
 * What a skin looks like: a colour for each part of the body, and pieces worn on it. Colours are 0xRRGGBB. Pieces are
 * placed in centimetres from their anchor, with x to the figure's left, y up and z ahead.
 */
record SkinModel(int head, int torso, int arms, int legs, int boots, int trim, List<Piece> pieces) {
    enum Anchor {
        HEAD,
        CHEST,
        HIPS
    }

    sealed interface Piece {
        Anchor anchor();

        int color();
    }

    record Round(@Override Anchor anchor, int color, Capsule shape) implements Piece {}

    record Faceted(@Override Anchor anchor, int color, ConvexMesh mesh) implements Piece {}

    static Vec3 at(double x, double y, double z) {
        return new Vec3(x, y, z).times(0.01);
    }

    /** Collects pieces. A piece off the middle is mirrored, so the skin is symmetrical. */
    static final class Builder {
        private final List<Piece> pieces = new ArrayList<>();
        private Anchor anchor = Anchor.HEAD;

        Builder on(Anchor anchor) {
            this.anchor = anchor;
            return this;
        }

        Builder ball(int color, Vec3 center, double radiusCm) {
            return rod(color, center, center, radiusCm);
        }

        Builder rod(int color, Vec3 a, Vec3 b, double radiusCm) {
            for (int side : sides(a, b)) {
                pieces.add(new Round(anchor, color, new Capsule(flip(a, side), flip(b, side), radiusCm / 100)));
            }
            return this;
        }

        Builder cone(int color, Vec3 base, double baseCm, Vec3 tip, double tipCm) {
            for (int side : sides(base, tip)) {
                ConvexMesh mesh = ConvexMesh.cone(
                        flip(base, side), baseCm / 100, flip(tip, side), tipCm / 100, baseCm > 10 ? 12 : 6);
                pieces.add(new Faceted(anchor, color, mesh));
            }
            return this;
        }

        Builder box(int color, Vec3 center, Vec3 halfSize) {
            for (int side : sides(center, center)) {
                pieces.add(new Faceted(
                        anchor, color, ConvexMesh.of(new Box(flip(center, side), halfSize, Quat.IDENTITY))));
            }
            return this;
        }

        Builder eyes(int color, double y) {
            return ball(color, at(6, y, 13.2), 2.6);
        }

        Builder collar(int color) {
            return ball(color, at(0, 3, 0), 20);
        }

        SkinModel build(int head, int torso, int arms, int legs, int boots, int trim) {
            return new SkinModel(head, torso, arms, legs, boots, trim, List.copyOf(pieces));
        }

        private static int[] sides(Vec3 a, Vec3 b) {
            return a.x() + b.x() == 0 ? new int[] {1} : new int[] {1, -1};
        }

        private static Vec3 flip(Vec3 point, int side) {
            return new Vec3(point.x() * side, point.y(), point.z());
        }
    }
}
