package dev.rewound.trace;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Hitboxes and rotations on a {@link PackedBuffer}. */
final class PackedSolids {
    private static final int SPHERE = 0;
    private static final int CAPSULE = 1;
    private static final int BOX = 2;

    private PackedSolids() {}

    static void write(PackedBuffer tape, List<Solid> solids) {
        tape.integer(solids.size());
        for (Solid solid : solids) {
            tape.symbol(solid.name());
            if (solid.shape() instanceof Sphere sphere) {
                tape.integer(SPHERE);
                tape.vector(sphere.center());
                tape.number(sphere.radius());
            } else if (solid.shape() instanceof Capsule capsule) {
                tape.integer(CAPSULE);
                tape.vector(capsule.a());
                tape.vector(capsule.b());
                tape.number(capsule.radius());
            } else if (solid.shape() instanceof Box box) {
                tape.integer(BOX);
                tape.vector(box.center());
                tape.vector(box.halfSize());
                write(tape, box.rotation());
            }
        }
    }

    static void write(PackedBuffer tape, Quat rotation) {
        tape.vector(new Vec3(rotation.x(), rotation.y(), rotation.z()));
        tape.number(rotation.w());
    }

    static List<Solid> read(PackedBuffer.Cursor in) {
        int count = in.integer();
        List<Solid> solids = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            solids.add(new Solid(in.symbol(String.class), shape(in)));
        }
        return solids;
    }

    private static Shape shape(PackedBuffer.Cursor in) {
        return switch (in.integer()) {
            case SPHERE -> new Sphere(in.vector(), in.number());
            case CAPSULE -> new Capsule(in.vector(), in.vector(), in.number());
            default -> new Box(in.vector(), in.vector(), rotation(in));
        };
    }

    static Quat rotation(PackedBuffer.Cursor in) {
        return new Quat(in.number(), in.number(), in.number(), in.number()).unit();
    }
}
