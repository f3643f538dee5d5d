package dev.rewound.trace;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Timing;
import dev.rewound.trace.store.PackedBuffer;
import dev.rewound.trace.store.PackedSolids;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shots on a {@link PackedBuffer}: the id, a word with a bit for each optional part, and then the parts that are there. */
final class PackedShots {
    private record Ignored(Set<String> names) {}

    private final PackedBuffer.Cursor in;
    private final String id;
    private int parts;

    private PackedShots(PackedBuffer.Cursor in) {
        this.in = in;
        this.id = in.text();
        this.parts = in.integer();
    }

    static void write(PackedBuffer buffer, Shot shot) {
        Timing timing = shot.timing();
        Moment view = timing.view();
        boolean blended = view != null && view.fromMs() != view.toMs();
        Shot.ClientRay client = shot.clientRay();
        @Nullable
        Object[] parts = {
            timing.receivedMs(),
            timing.newestMs(),
            view == null ? null : view.timeMs(),
            view != null && blended ? view.fromMs() : null,
            view != null && blended ? view.toMs() : null,
            timing.firedMs(),
            timing.pingMs(),
            timing.interpolationMs(),
            shot.shooter(),
            shot.start(),
            shot.end(),
            shot.path().isEmpty() ? null : Trajectory.along(shot.path()),
            withoutDistance(shot.claimed()),
            withoutDistance(shot.recorded()),
            shot.blockedAt() == Shape.NEVER ? null : shot.blockedAt(),
            shot.weapon(),
            shot.seen(),
            shot.rewound(),
            shot.radius() == 0 ? null : shot.radius(),
            shot.ignore().isEmpty() ? null : new Ignored(shot.ignore()),
            shot.judged() ? null : false,
            client == null ? null : client.blockedAt(),
            client == null ? null : client.trajectory(),
            shot.bookmark(),
            shot.text().isEmpty() ? null : shot.text()
        };
        int present = shot.group() == null ? 0 : 1 << parts.length;
        for (int i = 0; i < parts.length; i++) {
            present |= parts[i] == null ? 0 : 1 << i;
        }
        buffer.text(shot.id());
        buffer.integer(present);
        for (Object part : parts) {
            if (part != null) {
                writePart(buffer, part);
            }
        }
        if (shot.group() != null) {
            buffer.text(shot.group());
        }
    }

    private static void writePart(PackedBuffer buffer, Object part) {
        if (part instanceof Double number) {
            buffer.number(number);
        } else if (part instanceof Vec3 vector) {
            buffer.vector(vector);
        } else if (part instanceof Trajectory trajectory) {
            write(buffer, trajectory);
        } else if (part instanceof LoggedScene scene) {
            write(buffer, scene);
        } else if (part instanceof RecordText text) {
            PackedText.write(buffer, text);
        } else {
            buffer.symbol(part);
        }
    }

    /** The distance is the one part of a result that never repeats, and a review works it out again. */
    private static @Nullable Verdict withoutDistance(@Nullable Verdict v) {
        return v == null || v.distance() == null
                ? v
                : new Verdict(v.outcome(), v.actor(), v.hitbox(), null, v.reason(), v.more());
    }

    private static void write(PackedBuffer buffer, Trajectory trajectory) {
        buffer.vector(trajectory.start());
        buffer.vector(trajectory.end());
        buffer.integer(trajectory.path().size());
        for (Waypoint point : trajectory.path()) {
            buffer.vector(point.position());
            buffer.number(point.viewMs());
        }
    }

    private static void write(PackedBuffer buffer, LoggedScene scene) {
        write(buffer, scene.trajectory());
        buffer.integer(scene.figures().size());
        for (Figure figure : scene.figures()) {
            buffer.symbol(figure.actor());
            PackedSolids.write(buffer, figure.hitboxes());
        }
    }

    static Shot read(PackedBuffer.Cursor in) {
        return new PackedShots(in).shot();
    }

    /** Reads no further than the times. */
    static Timing readTiming(PackedBuffer.Cursor in) {
        return new PackedShots(in).timing();
    }

    private Shot shot() {
        Timing timing = timing();
        String shooter = symbol(String.class);
        Vec3 start = has() ? in.vector() : null;
        Vec3 end = has() ? in.vector() : null;
        List<Waypoint> path = has() ? trajectory().path() : List.of();
        Verdict claimed = symbol(Verdict.class);
        Verdict recorded = symbol(Verdict.class);
        double blockedAt = has() ? in.number() : Shape.NEVER;
        String weapon = symbol(String.class);
        LoggedScene seen = has() ? scene(Side.CLIENT) : null;
        LoggedScene rewound = has() ? scene(Side.SERVER) : null;
        double radius = has() ? in.number() : 0;
        Set<String> ignore = has() ? in.symbol(Ignored.class).names() : Set.of();
        boolean judged = symbol(Boolean.class) == null;
        Double clientBlockedAt = number();
        Trajectory clientTrajectory = has() ? trajectory() : null;
        Shot.ClientRay client = clientBlockedAt == null ? null : new Shot.ClientRay(clientTrajectory, clientBlockedAt);
        String bookmark = symbol(String.class);
        RecordText text = has() ? PackedText.read(in) : RecordText.NONE;
        String group = has() ? in.text() : null;
        return new Shot(
                id, shooter, start, end, path, timing, claimed, recorded, blockedAt, weapon, group, seen, rewound,
                radius, ignore, judged, client, bookmark, text);
    }

    private Timing timing() {
        return new Timing(number(), number(), view(), number(), number(), number());
    }

    private boolean has() {
        boolean has = (parts & 1) == 1;
        parts >>>= 1;
        return has;
    }

    private <T> @Nullable T symbol(Class<T> type) {
        return has() ? in.symbol(type) : null;
    }

    private @Nullable Double number() {
        return has() ? in.number() : null;
    }

    private @Nullable Moment view() {
        boolean known = has();
        double timeMs = known ? in.number() : 0;
        double fromMs = has() ? in.number() : timeMs;
        double toMs = has() ? in.number() : timeMs;
        return known ? new Moment(fromMs, timeMs, toMs) : null;
    }

    private Trajectory trajectory() {
        return new Trajectory(in.vector(), in.vector(), in.list(() -> new Waypoint(in.vector(), in.number())));
    }

    private LoggedScene scene(Side side) {
        return new LoggedScene(
                trajectory(), in.list(() -> Figure.of(in.symbol(String.class), PackedSolids.read(in), false)), side);
    }
}
