package dev.rewound.ui.replay;

import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.broadcast.ReplayCaption;
import dev.rewound.broadcast.ReplayPace;
import dev.rewound.broadcast.ShotReplay;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Easing;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.StagePicture;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Plays the replays of one or more shots in turn, and says what the stage shows. For one thread. */
public final class ReplayPlayer {
    static final Pen REWOUND = Pen.outline(ColorRole.WARNING, 2);
    static final Pen REALLY = new Pen(ColorRole.CYAN, Pen.Style.TINTED, 1, 1.6);

    private static final double WIDE_FIELD_OF_VIEW = Math.toRadians(55);

    /** How much the picture holds from top to bottom, at the target, once it has zoomed in. */
    private static final double FRAMED_METRES = 5;

    /** The aim in a snapshot is up to a tick old, so the camera joins the shot's own ray over this long. */
    private static final double SETTLING_MS = 350;

    private static final double IMPACT_MS = 400;

    private final String title;
    private final List<ShotReplay> replays;
    private final List<ReplayCaption> captions;
    private final ReplayPace pace;
    private double shownMs;

    public ReplayPlayer(
            String title, List<ShotReplay> replays, Function<ShotReplay, ReplayCaption> caption, ReplayPace pace) {
        this(title, replays, replays.stream().map(caption).toList(), pace);
    }

    private ReplayPlayer(String title, List<ShotReplay> replays, List<ReplayCaption> captions, ReplayPace pace) {
        this.title = title;
        this.replays = replays;
        this.captions = captions;
        this.pace = pace;
    }

    /** The same replays, from their start. */
    public ReplayPlayer again() {
        return new ReplayPlayer(title, replays, captions, pace);
    }

    public void advance(double elapsedMs) {
        shownMs += elapsedMs;
    }

    public double lengthMs() {
        return replays.size() * pace.lengthMs();
    }

    public boolean over() {
        return shownMs >= lengthMs();
    }

    public ShotReplay current() {
        return replays.get(turn());
    }

    public ReplayCaption caption() {
        return captions.get(turn());
    }

    String title() {
        return replays.size() == 1 ? title : title + "  " + (turn() + 1) + "/" + replays.size();
    }

    double progress() {
        return Math.min(1, shownMs / lengthMs());
    }

    private int turn() {
        return (int) Math.min(replays.size() - 1, shownMs / pace.lengthMs());
    }

    private double intoTurnMs() {
        return shownMs - turn() * pace.lengthMs();
    }

    public StagePicture picture() {
        ShotReplay replay = current();
        double beforeMs = pace.beforeShotMs(intoTurnMs());
        double afterMs = intoTurnMs() - pace.playMs();
        double impact = afterMs < 0 ? 0 : Math.max(0, 1 - afterMs / IMPACT_MS);
        Vec3 point = replay.nearestPoint();
        Camera camera = camera(replay, point, beforeMs);
        List<Prop> props = MatchProps.scenery(replay.trace());
        for (PosedPlayer player : replay.seenAt(beforeMs)) {
            boolean struck = replay.hitbox() != null && player.actor().equals(replay.target());
            props.add(MatchProps.actor(replay.trace(), player, struck ? 0.8 * impact : 0));
        }
        replay.reallyAt(beforeMs)
                .ifPresent(player -> props.add(new Prop.Hitboxes(player.figure().hitboxes(), REALLY)));
        replay.rewoundAt(beforeMs)
                .ifPresent(player -> props.add(new Prop.Hitboxes(player.figure().hitboxes(), REWOUND)));
        props.add(MatchProps.crosshair(camera));
        if (afterMs >= 0 && replay.hitbox() != null) {
            props.add(new Prop.Marker(point, Prop.Symbol.CROSS, Pen.outline(ColorRole.DANGER, 3), 18 + 14 * impact));
        }
        return new StagePicture(camera, props);
    }

    private Camera camera(ShotReplay replay, Vec3 point, double beforeMs) {
        Ray ray = replay.ray();
        double settled = Easing.smooth(1 - beforeMs / SETTLING_MS);
        Optional<PosedPlayer> shooter = replay.shooterAt(beforeMs);
        Vec3 eye = shooter.map(PosedPlayer::muzzle).orElse(ray.start()).towards(ray.start(), settled);
        Vec3 aim = shooter.map(PosedPlayer::aim).orElse(ray.direction()).towards(ray.direction(), settled);
        double zoomed = Math.min(WIDE_FIELD_OF_VIEW, 2 * Math.atan2(FRAMED_METRES / 2, point.distanceTo(ray.start())));
        double zoom = Easing.smooth(intoTurnMs() / pace.playMs());
        return Camera.looking(eye, eye.plus(aim))
                .withFieldOfView(WIDE_FIELD_OF_VIEW + (zoomed - WIDE_FIELD_OF_VIEW) * zoom);
    }
}
