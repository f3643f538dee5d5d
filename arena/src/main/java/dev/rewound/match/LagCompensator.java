package dev.rewound.match;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.rewind.Cadence;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.FrameHistory;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.ShotVerdict.Reason;
import dev.rewound.world.GameMap;

/** Keeps the frames of the rewind window, and judges shots in them by the lobby's rule. */
final class LagCompensator {
    /** A verdict, and which of the victim's lives it struck. */
    record Ruling(Verdict verdict, int life) {}

    private final FrameHistory history = new FrameHistory();
    private final GameMap map;
    private final Rule rule;
    private final Cadence cadence;
    private final long keptFrames;

    LagCompensator(GameMap map, Rule rule, long windowMicros) {
        this.map = map;
        this.rule = rule;
        this.cadence = Frame.cadence(windowMicros / 1000.0);
        this.keptFrames = Ticks.numberAt(windowMicros) + 1 + View.MAX_SPAN;
    }

    void remember(Frame frame) {
        history.add(frame);
        history.forgetBefore(frame.number() - keptFrames);
    }

    /** Why the shot's view cannot be used, given what {@link SnapshotSubscriber#recordView} said. The other rules use no view. */
    Reason refusalOfView(JudgedShot shot, SnapshotSubscriber subscriber, Reason order) {
        if (rule != Rule.EXACT) {
            return Reason.NONE;
        }
        if (order != Reason.NONE) {
            return order;
        }
        View view = ShotWire.view(shot);
        if (ShotWire.times(shot).receivedMs() - view.moment().timeMs() > cadence.maxRewindMs()) {
            return Reason.VIEW_TOO_OLD;
        }
        return subscriber.wasSent(view) ? Reason.NONE : Reason.VIEW_NEVER_SENT;
    }

    Ruling judge(JudgedShot shot) {
        ShotTimes times = ShotWire.times(shot);
        Moment moment = rule.moment(times, cadence);
        Ray ray = ShotWire.ray(shot);
        Verdict verdict =
                Judge.judge(ray, history.figuresAlong(ray, moment, shot.getShooter()), map.obstacles(), Shape.NEVER);
        Frame frame = history.frameAt(moment.fromMs());
        PlayerState victim = frame == null ? null : frame.player(ShotWire.seat(verdict));
        return new Ruling(verdict, victim == null ? 0 : victim.life());
    }
}
