package dev.rewound.trace.store;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import java.util.List;

/** Hitboxes and rotations on a {@link PackedBuffer}. */
public final class PackedSolids {
    private static final int SPHERE = 0;
    private static final int CAPSULE = 1;
    private static final int BOX = 2;

    private PackedSolids() {}

    public static void write(PackedBuffer buffer, List<Solid> solids) {
        buffer.integer(solids.size());
        for (Solid solid : solids) {
            buffer.symbol(solid.name());
            if (solid.shape() instanceof Sphere sphere) {
                buffer.integer(SPHERE);
                buffer.vector(sphere.center());
                buffer.number(sphere.radius());
            } else if (solid.shape() instanceof Capsule capsule) {
                buffer.integer(CAPSULE);
                buffer.vector(capsule.a());
                buffer.vector(capsule.b());
                buffer.number(capsule.radius());
            } else if (solid.shape() instanceof Box box) {
                buffer.integer(BOX);
                buffer.vector(box.center());
                buffer.vector(box.halfSize());
                write(buffer, box.rotation());
            } else {
                throw new IllegalArgumentException("A recorded hitbox is a sphere, a capsule or a box");
            }
        }
    }

    public static void write(PackedBuffer buffer, Quat rotation) {
        buffer.vector(new Vec3(rotation.x(), rotation.y(), rotation.z()));
        buffer.number(rotation.w());
    }

    public static List<Solid> read(PackedBuffer.Cursor in) {
        return in.list(() -> new Solid(in.symbol(String.class), shape(in)));
    }

    private static Shape shape(PackedBuffer.Cursor in) {
        return switch (in.integer()) {
            case SPHERE -> new Sphere(in.vector(), in.number());
            case CAPSULE -> new Capsule(in.vector(), in.vector(), in.number());
            default -> new Box(in.vector(), in.vector(), rotation(in));
        };
    }

    public static Quat rotation(PackedBuffer.Cursor in) {
        return new Quat(in.number(), in.number(), in.number(), in.number()).unit();
    }
}
