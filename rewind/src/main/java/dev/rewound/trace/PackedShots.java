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

/**
 * Shots on a {@link PackedBuffer}: the id, a word with a bit for each optional part, and then the parts that are there.
 * Parts of one kind share a loop, which the JIT compiles much sooner than a statement for each.
 */
final class PackedShots {
    private static final int NUMBERS = 17;

    /** A number that the shot does not have. */
    private static final double ABSENT = Double.NaN;

    private static final Vec3 NOWHERE = new Vec3(ABSENT, ABSENT, ABSENT);

    private record Ignored(Set<String> names) {}

    private final PackedBuffer.Cursor in;
    private final String id;
    private final double[] numbers = new double[NUMBERS];
    private int nextNumber;
    private int parts;

    private PackedShots(PackedBuffer.Cursor in) {
        this.in = in;
        this.id = in.text();
        this.parts = in.integer();
        for (int i = 0; i < NUMBERS; i++) {
            numbers[i] = has() ? in.number() : ABSENT;
        }
    }

    static void write(PackedBuffer buffer, Shot shot) {
        double[] numbers = numbers(shot);
        @Nullable Object[] others = others(shot);
        int present = shot.group() == null ? 0 : 1 << (NUMBERS + others.length);
        for (int i = 0; i < NUMBERS + others.length; i++) {
            present |= (i < NUMBERS ? Double.isNaN(numbers[i]) : others[i - NUMBERS] == null) ? 0 : 1 << i;
        }
        buffer.text(shot.id());
        buffer.integer(present);
        for (double number : numbers) {
            if (!Double.isNaN(number)) {
                buffer.number(number);
            }
        }
        for (Object part : others) {
            if (part != null) {
                writePart(buffer, part);
            }
        }
        if (shot.group() != null) {
            buffer.text(shot.group());
        }
    }

    private static double[] numbers(Shot shot) {
        Timing timing = shot.timing();
        Moment view = timing.view();
        boolean blended = view != null && view.fromMs() != view.toMs();
        Vec3 start = shot.start() != null ? shot.start() : NOWHERE;
        Vec3 end = shot.end() != null ? shot.end() : NOWHERE;
        return new double[] {
            orAbsent(timing.receivedMs()),
            orAbsent(timing.newestMs()),
            view != null ? view.timeMs() : ABSENT,
            view != null && blended ? view.fromMs() : ABSENT,
            view != null && blended ? view.toMs() : ABSENT,
            orAbsent(timing.firedMs()),
            orAbsent(timing.pingMs()),
            orAbsent(timing.interpolationMs()),
            start.x(),
            start.y(),
            start.z(),
            end.x(),
            end.y(),
            end.z(),
            shot.blockedAt() == Shape.NEVER ? ABSENT : shot.blockedAt(),
            shot.radius() == 0 ? ABSENT : shot.radius(),
            shot.clientRay() == null ? ABSENT : shot.clientRay().blockedAt()
        };
    }

    private static double orAbsent(@Nullable Double number) {
        return number == null ? ABSENT : number;
    }

    private static @Nullable Object[] others(Shot shot) {
        return new @Nullable Object[] {
            shot.shooter(),
            shot.path().isEmpty() ? null : Trajectory.along(shot.path()),
            withoutDistance(shot.claimed()),
            withoutDistance(shot.recorded()),
            shot.weapon(),
            shot.seen(),
            shot.rewound(),
            shot.ignore().isEmpty() ? null : new Ignored(shot.ignore()),
            shot.judged() ? null : false,
            shot.clientRay() == null ? null : shot.clientRay().trajectory(),
            shot.bookmark(),
            shot.text().isEmpty() ? null : shot.text()
        };
    }

    private static void writePart(PackedBuffer buffer, Object part) {
        if (part instanceof Trajectory trajectory) {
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

    /** Reads no further than the numbers. */
    static Timing readTiming(PackedBuffer.Cursor in) {
        return new PackedShots(in).timing();
    }

    private Shot shot() {
        String shooter = symbol(String.class);
        List<Waypoint> path = has() ? trajectory().path() : List.of();
        Verdict claimed = symbol(Verdict.class);
        Verdict recorded = symbol(Verdict.class);
        String weapon = symbol(String.class);
        LoggedScene seen = has() ? scene(Side.CLIENT) : null;
        LoggedScene rewound = has() ? scene(Side.SERVER) : null;
        Set<String> ignore = has() ? in.symbol(Ignored.class).names() : Set.of();
        boolean judged = symbol(Boolean.class) == null;
        Trajectory clientTrajectory = has() ? trajectory() : null;
        String bookmark = symbol(String.class);
        RecordText text = has() ? PackedText.read(in) : RecordText.NONE;
        String group = has() ? in.text() : null;
        Timing timing = timing();
        Vec3 start = vector();
        Vec3 end = vector();
        double blockedAt = numberOr(Shape.NEVER);
        double radius = numberOr(0);
        Double clientBlockedAt = number();
        Shot.ClientRay client = clientBlockedAt == null ? null : new Shot.ClientRay(clientTrajectory, clientBlockedAt);
        return new Shot(
                id, shooter, start, end, path, timing, claimed, recorded, blockedAt, weapon, group, seen, rewound,
                radius, ignore, judged, client, bookmark, text);
    }

    private Timing timing() {
        return new Timing(number(), number(), view(), number(), number(), number());
    }

    private @Nullable Moment view() {
        double timeMs = numberOr(ABSENT);
        Moment view = new Moment(numberOr(timeMs), timeMs, numberOr(timeMs));
        return Double.isNaN(timeMs) ? null : view;
    }

    private boolean has() {
        boolean has = (parts & 1) == 1;
        parts >>>= 1;
        return has;
    }

    private <T> @Nullable T symbol(Class<T> type) {
        return has() ? in.symbol(type) : null;
    }

    private double numberOr(double otherwise) {
        double number = numbers[nextNumber++];
        return Double.isNaN(number) ? otherwise : number;
    }

    private @Nullable Double number() {
        double number = numbers[nextNumber++];
        return Double.isNaN(number) ? null : number;
    }

    private @Nullable Vec3 vector() {
        Vec3 vector = new Vec3(numbers[nextNumber++], numbers[nextNumber++], numbers[nextNumber++]);
        return Double.isNaN(vector.x()) ? null : vector;
    }

    private Trajectory trajectory() {
        return new Trajectory(in.vector(), in.vector(), in.list(() -> new Waypoint(in.vector(), in.number())));
    }

    private LoggedScene scene(Side side) {
        return new LoggedScene(
                trajectory(), in.list(() -> Figure.of(in.symbol(String.class), PackedSolids.read(in), false)), side);
    }
}
