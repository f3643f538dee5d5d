package dev.rewound.diagnosis.scene;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import org.jspecify.annotations.Nullable;

/** A shot as each side had it: the scene that the side logged, or else its ray among the poses at the shooter's view. */
public record SidesScenes(ShotJudge judge, LoggedScene client, LoggedScene server) {
    /** Null unless the trace has both. */
    static @Nullable SidesScenes of(ReviewedShot reviewed) {
        Shot shot = reviewed.review().shot();
        if (!shot.judged() || !shot.path().isEmpty()) {
            return null;
        }
        ShotJudge judge = new ShotJudge(reviewed.trace(), shot);
        Moment view = reviewed.review().moment();
        LoggedScene client = shot.seen() != null ? judge.targets(shot.seen()) : posed(reviewed, Side.CLIENT, view);
        LoggedScene server =
                shot.rewound() != null ? judge.targets(shot.rewound()) : posed(reviewed, Side.SERVER, view);
        return client == null || server == null ? null : new SidesScenes(judge, client, server);
    }

    /** The scene that Rewound's own verdict rests on, or null if it has none. */
    public static @Nullable LoggedScene judged(ReviewedShot reviewed) {
        Shot shot = reviewed.review().shot();
        LoggedScene scene = shot.seen() != null
                ? shot.seen()
                : posed(reviewed, Side.CLIENT, reviewed.review().moment());
        return scene != null ? scene : shot.rewound();
    }

    private static @Nullable LoggedScene posed(ReviewedShot reviewed, Side side, @Nullable Moment moment) {
        Shot shot = reviewed.review().shot();
        return moment == null
                        || shot.trajectory(side) == null
                        || !reviewed.trace().posed().contains(moment.timeMs())
                ? null
                : new ShotJudge(reviewed.trace(), shot).scene(side, moment);
    }

    /** Whether the client's scene gives the server's result once one thing in it is changed to the server's. */
    boolean settledBy(LoggedScene changed) {
        return !Review.differ(judge.verdict(changed), judge.verdict(server));
    }
}
