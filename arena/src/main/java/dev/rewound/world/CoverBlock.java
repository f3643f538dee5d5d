package dev.rewound.world;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;

/** A piece of cover that stands on the ground, square to the axes, in millimetres. */
record CoverBlock(String name, int x, int z, int halfX, int halfZ, int height) {
    /** Whether a square of this half width, centred there, overlaps the block seen from above. */
    boolean overlaps(int atX, int atZ, int half) {
        return Math.abs(atX - x) < halfX + half && Math.abs(atZ - z) < halfZ + half;
    }

    /** The same block after a quarter turn about the map's centre. */
    CoverBlock turned() {
        return new CoverBlock(name, -z, x, halfZ, halfX, height);
    }

    Solid solid() {
        return new Solid(
                name,
                new Box(
                        new Vec3(x, height / 2.0, z).times(0.001),
                        new Vec3(halfX, height / 2.0, halfZ).times(0.001),
                        Quat.IDENTITY));
    }
}
