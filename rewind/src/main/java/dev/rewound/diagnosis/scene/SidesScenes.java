package dev.rewound.diagnosis.scene;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Side;
import org.jspecify.annotations.Nullable;

/** A shot as each side had it: the scene that the side logged, or else its ray among the poses at the shooter's view. */
public record SidesScenes(ShotJudge judge, LoggedScene client, LoggedScene server) {
    /** Null unless the trace has both. */
    static @Nullable SidesScenes of(ReviewedShot reviewed) {
        if (!reviewed.shot().judged() || !reviewed.shot().path().isEmpty()) {
            return null;
        }
        LoggedScene client = scene(reviewed, Side.CLIENT);
        LoggedScene server = scene(reviewed, Side.SERVER);
        return client == null || server == null ? null : new SidesScenes(reviewed.judge(), client, server);
    }

    /** The scene that Rewound's own verdict rests on, or null if it has none. */
    public static @Nullable LoggedScene judged(ReviewedShot reviewed) {
        LoggedScene scene = scene(reviewed, Side.CLIENT);
        return scene != null ? scene : reviewed.shot().rewound();
    }

    private static @Nullable LoggedScene scene(ReviewedShot reviewed, Side side) {
        LoggedScene logged = reviewed.shot().scene(side);
        if (logged != null) {
            return reviewed.judge().targets(logged);
        }
        Moment view = reviewed.review().moment();
        boolean fired = reviewed.shot().trajectory(side) != null;
        return fired && view != null && reviewed.trace().posed().contains(view.timeMs())
                ? reviewed.judge().scene(side, view)
                : null;
    }

    /** Whether the client's scene gives the server's result once one thing in it is changed to the server's. */
    boolean settledBy(LoggedScene changed) {
        return !Review.differ(judge.verdict(changed), judge.verdict(server));
    }
}
