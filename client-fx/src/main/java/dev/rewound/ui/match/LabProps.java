package dev.rewound.ui.match;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.lab.LabClock;
import dev.rewound.lab.LabStation;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How a clock of the clock lab stands in the world: a dial that hangs over its circle and faces the camera. The hand
 * turns once a second, so that a clock which stutters or lags can be seen to.
 */
final class LabProps {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final double HEIGHT = 2.8;
    private static final double HALF_SIDE = 0.65;
    private static final int TICKS = 10;

    private LabProps() {}

    static List<Prop> of(LabClock clock, Camera camera, boolean inReach) {
        Vec3 center = clock.station().position().plus(UP.times(HEIGHT));
        Quat facing = Quat.aboutY(camera.yaw());
        Vec3 hub = center.plus(facing.rotate(new Vec3(0, 0, -0.1)));
        ColorRole color = color(clock);
        List<Prop> props = new ArrayList<>();
        props.add(new Prop.Obstacle(new Box(center, new Vec3(HALF_SIDE, HALF_SIDE, 0.06), facing), 1));
        props.add(new Prop.Circle(
                clock.station().position(),
                LabStation.RADIUS,
                new Pen(color, inReach ? Pen.Style.OUTLINE : Pen.Style.DASHED).withWidth(inReach ? 3 : 2)));
        Pen pen = Pen.outline(ColorRole.TEXT, 2);
        for (int i = 0; i < TICKS; i++) {
            Vec3 way = spoke(camera, (double) i / TICKS);
            props.add(new Prop.Line(hub.plus(way.times(0.42)), hub.plus(way.times(0.52)), pen));
        }
        Vec3 hand = spoke(camera, -(clock.remainingMicros() % 1_000_000) / 1e6);
        props.add(new Prop.Line(hub.minus(hand.times(0.1)), hub.plus(hand.times(0.46)), pen.withWidth(3.5)));
        props.add(new Prop.Label(center.plus(UP.times(HALF_SIDE)), text(clock), color));
        return props;
    }

    private static Vec3 spoke(Camera camera, double turns) {
        return UP.times(Math.cos(2 * Math.PI * turns)).plus(camera.right().times(Math.sin(2 * Math.PI * turns)));
    }

    private static ColorRole color(LabClock clock) {
        double error = Math.abs(clock.errorMillis());
        return error < 2 ? ColorRole.SUCCESS : error < 40 ? ColorRole.WARNING : ColorRole.DANGER;
    }

    private static String text(LabClock clock) {
        return String.format(
                Locale.ROOT,
                "%s\n%s%s\nerror %+.1f ms\n%.0f bytes/s",
                clock.station().title(),
                clock.text(),
                clock.paused() ? " (paused)" : "",
                clock.errorMillis(),
                clock.bytesPerSecond());
    }
}
