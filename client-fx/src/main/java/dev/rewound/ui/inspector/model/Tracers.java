package dev.rewound.ui.inspector.model;

import static java.util.Objects.requireNonNullElse;

import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Trajectory;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.ui.inspector.shot.ShotPath;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;

/** The shots that are in the air at the playhead while the match is shown at large. */
final class Tracers {
    private static final double FADE_MS = 260;

    private Tracers() {}

    static List<Prop> at(Trace trace, JudgedShots judged, double timeMs) {
        List<Prop> props = new ArrayList<>();
        for (Shot shot : judged.shotsBetween(trace, timeMs - FADE_MS, timeMs)) {
            Trajectory trajectory = shot.trajectory(Side.SERVER);
            if (trajectory != null) {
                add(props, trace, shot, trajectory, timeMs);
            }
        }
        return props;
    }

    private static void add(List<Prop> props, Trace trace, Shot shot, Trajectory trajectory, double timeMs) {
        Review review = trace.review(shot);
        ShotPath path = ShotPath.of(trace, shot, trajectory, Side.SERVER, review.verdict());
        boolean hit = requireNonNullElse(shot.recorded(), review.verdict()).outcome() == Outcome.HIT;
        double ageMs = trajectory.isPath() ? 0 : timeMs - requireNonNullElse(shot.timeMs(), timeMs);
        Pen pen = new Pen(
                review.disputed() ? ColorRole.DANGER : hit ? ColorRole.WARNING : ColorRole.TEXT,
                Pen.Style.OUTLINE,
                1 - ageMs / FADE_MS,
                hit ? 2 : 1.2);
        double tail = trajectory.isPath() ? path.flownAt(timeMs - FADE_MS) : 0;
        double flown = path.flownAt(timeMs);
        props.addAll(path.lines(tail, flown, pen));
        if (flown < path.reach()) {
            props.add(path.bullet(path.trajectory().at(flown), pen));
        } else if (hit && tail < flown) {
            props.add(new Prop.Marker(path.stop(), Prop.Symbol.BURST, pen, 10));
        }
    }
}
