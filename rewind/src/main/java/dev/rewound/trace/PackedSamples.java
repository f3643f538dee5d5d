package dev.rewound.trace;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.store.PackedBuffer;
import dev.rewound.trace.store.PackedSolids;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Poses on a {@link PackedBuffer}. A byte of flags, kept beside it, says which parts each has. On the builder's thread. */
final class PackedSamples {
    static final int ABSENT = 1;
    static final int TELEPORTED = 2;
    private static final int TURNED = 4;
    private static final int SHARED_HITBOXES = 8;
    private static final int OWN_HITBOXES = 16;
    private static final int VITALS = 32;
    private static final int SHARED_ROTATION = 64;
    private static final int SCALE_AND_TEXT = 128;

    /** Enough for a table of stances. A game that animates freely never repeats a list, and has the rest packed. */
    private static final int MOST_SHARED = 512;

    private record Shared(List<Solid> hitboxes) {}

    private record Stance(int symbol, double reach) {}

    private final IdentityHashMap<List<Solid>, Stance> stances = new IdentityHashMap<>();
    private final PackedBuffer buffer;

    PackedSamples(PackedBuffer buffer) {
        this.buffer = buffer;
    }

    /** Writes a pose, and adds it to its actor's index. */
    void add(Sample sample, PoseIndex index) {
        int position = buffer.size();
        index.add(sample.timeMs(), position, write(sample, index));
        index.scale = Math.max(index.scale, sample.scale().largest());
    }

    /** Returns the flags. */
    private int write(Sample sample, PoseIndex index) {
        if (sample.position() == null) {
            return ABSENT | writeScaleAndText(sample);
        }
        int flags = sample.teleported() ? TELEPORTED : 0;
        buffer.vector(sample.position());
        if (sample.rotation().w() != 1 || !sample.rotation().equals(Quat.IDENTITY)) {
            flags |= writeRotation(sample);
        }
        if (sample.hitboxes() != null) {
            flags |= write(sample.hitboxes(), index);
        }
        if (!Double.isNaN(sample.pitch()) || sample.health() != Sample.NO_HEALTH) {
            flags |= VITALS;
            buffer.integer(Float.floatToIntBits((float) sample.pitch()));
            buffer.integer(sample.health());
        }
        return flags | writeScaleAndText(sample);
    }

    private int writeScaleAndText(Sample sample) {
        Vec3 scale = sample.scale();
        if (scale.x() == 1 && scale.y() == 1 && scale.z() == 1 && sample.text().isEmpty()) {
            return 0;
        }
        buffer.vector(scale);
        PackedText.write(buffer, sample.text());
        return SCALE_AND_TEXT;
    }

    /** Only a Rewound match has health, and its rotations are quantised to a few thousand. */
    private int writeRotation(Sample sample) {
        if (sample.health() == Sample.NO_HEALTH) {
            PackedSolids.write(buffer, sample.rotation());
            return TURNED;
        }
        buffer.symbol(sample.rotation().unit());
        return SHARED_ROTATION;
    }

    private static Quat rotation(PackedBuffer.Cursor in, int flags) {
        if ((flags & SHARED_ROTATION) != 0) {
            return in.symbol(Quat.class);
        }
        return (flags & TURNED) != 0 ? PackedSolids.rotation(in) : Quat.IDENTITY;
    }

    private int write(List<Solid> hitboxes, PoseIndex index) {
        Stance stance = stances.get(hitboxes);
        if (stance == null && stances.size() < MOST_SHARED) {
            stance = new Stance(buffer.intern(new Shared(hitboxes)), PoseTrack.reachOf(hitboxes));
            stances.put(hitboxes, stance);
        }
        index.reach = Math.max(index.reach, stance == null ? PoseTrack.reachOf(hitboxes) : stance.reach());
        if (stance == null) {
            PackedSolids.write(buffer, hitboxes);
            return OWN_HITBOXES;
        }
        buffer.integer(stance.symbol());
        return SHARED_HITBOXES;
    }

    static Sample read(PackedBuffer.Cursor in, double timeMs, int flags) {
        Vec3 position = (flags & ABSENT) != 0 ? null : in.vector();
        Quat rotation = rotation(in, flags);
        List<Solid> hitboxes = hitboxes(in, flags);
        boolean vitals = (flags & VITALS) != 0;
        double pitch = vitals ? Float.intBitsToFloat(in.integer()) : Double.NaN;
        int health = vitals ? in.integer() : Sample.NO_HEALTH;
        boolean more = (flags & SCALE_AND_TEXT) != 0;
        Vec3 scale = more ? in.vector() : Vec3.ONE;
        RecordText text = more ? PackedText.read(in) : RecordText.NONE;
        return new Sample(timeMs, position, rotation, hitboxes, (flags & TELEPORTED) != 0, pitch, health, scale, text);
    }

    private static @Nullable List<Solid> hitboxes(PackedBuffer.Cursor in, int flags) {
        if ((flags & SHARED_HITBOXES) != 0) {
            return in.symbol(Shared.class).hitboxes();
        }
        return (flags & OWN_HITBOXES) != 0 ? PackedSolids.read(in) : null;
    }
}
