package dev.rewound.trace;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shots on a {@link PackedBuffer}: the id, a word with a bit for each optional part, and then the parts that are there. */
final class PackedShots {
    private final PackedBuffer.Cursor in;
    private int parts;

    private PackedShots(PackedBuffer.Cursor in) {
        this.in = in;
    }

    static void write(PackedBuffer tape, Shot shot) {
        Timing timing = shot.timing();
        Moment view = timing.view();
        boolean blended = view != null && view.fromMs() != view.toMs();
        @Nullable
        Object[] parts = {
            shot.shooter(),
            shot.start(),
            shot.end(),
            timing.receivedMs(),
            timing.newestMs(),
            view == null ? null : view.timeMs(),
            view != null && blended ? view.fromMs() : null,
            view != null && blended ? view.toMs() : null,
            timing.firedMs(),
            timing.pingMs(),
            timing.interpolationMs(),
            withoutDistance(shot.claimed()),
            withoutDistance(shot.recorded()),
            shot.blockedAt() == Shape.NEVER ? null : shot.blockedAt(),
            shot.weapon(),
            shot.seen(),
            shot.rewound()
        };
        int present = shot.group() == null ? 0 : 1 << parts.length;
        for (int i = 0; i < parts.length; i++) {
            present |= parts[i] == null ? 0 : 1 << i;
        }
        tape.text(shot.id());
        tape.integer(present);
        for (Object part : parts) {
            if (part instanceof Double number) {
                tape.number(number);
            } else if (part instanceof Vec3 vector) {
                tape.vector(vector);
            } else if (part instanceof LoggedScene sight) {
                write(tape, sight);
            } else if (part != null) {
                tape.symbol(part);
            }
        }
        if (shot.group() != null) {
            tape.text(shot.group());
        }
    }

    /** The distance is the one part of a result that never repeats, and a review works it out again. */
    private static @Nullable Verdict withoutDistance(@Nullable Verdict v) {
        return v == null || v.distance() == null
                ? v
                : new Verdict(v.outcome(), v.actor(), v.hitbox(), null, v.reason());
    }

    private static void write(PackedBuffer tape, LoggedScene sight) {
        tape.vector(sight.start());
        tape.vector(sight.end());
        tape.integer(sight.figures().size());
        for (Figure figure : sight.figures()) {
            tape.symbol(figure.actor());
            PackedSolids.write(tape, figure.hitboxes());
        }
    }

    static Shot read(PackedBuffer.Cursor in) {
        return new PackedShots(in).shot();
    }

    private Shot shot() {
        String id = in.text();
        parts = in.integer();
        String shooter = symbol(String.class);
        Vec3 start = has() ? in.vector() : null;
        Vec3 end = has() ? in.vector() : null;
        Timing timing = new Timing(number(), number(), view(), number(), number(), number());
        Verdict claimed = symbol(Verdict.class);
        Verdict recorded = symbol(Verdict.class);
        double blockedAt = has() ? in.number() : Shape.NEVER;
        String weapon = symbol(String.class);
        LoggedScene seen = has() ? sight() : null;
        LoggedScene rewound = has() ? sight() : null;
        String group = has() ? in.text() : null;
        return new Shot(id, shooter, start, end, timing, claimed, recorded, blockedAt, weapon, group, seen, rewound);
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

    private LoggedScene sight() {
        Vec3 start = in.vector();
        Vec3 end = in.vector();
        int count = in.integer();
        List<Figure> figures = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            figures.add(Figure.of(in.symbol(String.class), PackedSolids.read(in), false));
        }
        return new LoggedScene(start, end, figures);
    }
}
