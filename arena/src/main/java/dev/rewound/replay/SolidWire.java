package dev.rewound.replay;

import com.google.common.primitives.Doubles;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.v1.ArenaDescription.Part;
import dev.rewound.v1.ArenaDescription.Part.Kind;
import java.util.List;

/** Converts hitboxes and obstacles to their messages and back, without changing a bit. */
final class SolidWire {
    private SolidWire() {}

    static List<Part> parts(List<Solid> solids) {
        return solids.stream().map(SolidWire::part).toList();
    }

    static List<Solid> solids(List<Part> parts) {
        return parts.stream()
                .map(part -> new Solid(part.getName(), shape(part)))
                .toList();
    }

    private static Part part(Solid solid) {
        Part.Builder part = Part.newBuilder().setName(solid.name());
        if (solid.shape() instanceof Sphere sphere) {
            part.setKind(Kind.SPHERE).addAllNumbers(numbers(sphere.center())).addNumbers(sphere.radius());
        } else if (solid.shape() instanceof Capsule capsule) {
            part.setKind(Kind.CAPSULE)
                    .addAllNumbers(numbers(capsule.a()))
                    .addAllNumbers(numbers(capsule.b()))
                    .addNumbers(capsule.radius());
        } else if (solid.shape() instanceof Box box) {
            Quat turn = box.rotation();
            part.setKind(Kind.BOX)
                    .addAllNumbers(numbers(box.center()))
                    .addAllNumbers(numbers(box.halfSize()))
                    .addAllNumbers(List.of(turn.x(), turn.y(), turn.z(), turn.w()));
        } else {
            throw new IllegalArgumentException("A recording cannot hold " + solid);
        }
        return part.build();
    }

    private static Shape shape(Part part) {
        double[] n = Doubles.toArray(part.getNumbersList());
        if (part.getNumbersList().stream().allMatch(Double::isFinite)) {
            if (part.getKind() == Kind.SPHERE && n.length == 4) {
                return new Sphere(vector(n, 0), n[3]);
            } else if (part.getKind() == Kind.CAPSULE && n.length == 7) {
                return new Capsule(vector(n, 0), vector(n, 3), n[6]);
            } else if (part.getKind() == Kind.BOX && n.length == 10) {
                return new Box(vector(n, 0), vector(n, 3), new Quat(n[6], n[7], n[8], n[9]));
            }
        }
        throw new DamagedTraceException("it has a shape that this Rewound cannot read");
    }

    private static List<Double> numbers(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    private static Vec3 vector(double[] numbers, int from) {
        return new Vec3(numbers[from], numbers[from + 1], numbers[from + 2]);
    }
}
