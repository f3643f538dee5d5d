package dev.rewound.ui.inspector.model;

import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Sample;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.probe.Picker;
import dev.rewound.ui.inspector.shot.Axes;
import dev.rewound.ui.inspector.shot.Cameras;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.Extents;
import dev.rewound.ui.inspector.shot.ShotProps;
import dev.rewound.ui.inspector.shot.TargetPlacement;
import dev.rewound.ui.inspector.shot.TeamRings;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.LevelMesh;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the stage shows for the inspector's present state: the level, everyone at the playhead, and the chosen shot. */
public record StageContents(Camera camera, List<Prop> props, Picker picker) {

    private static final double SEE_THROUGH = 0.25;

    /** A player this close to the camera would fill the picture, and is left out. */
    private static final double EYE_ROOM = 1.3;

    private static final double CLEAR_AROUND_SHOT = 1.6;
    private static final double GLASS_HALF_SIZE = 0.9;
    private static final int MOST_GLASS_POLYGONS = 200;

    /** Labels keep their distance by the {@code height} of the picture, in pixels. */
    public static StageContents of(InspectorModel model, double height) {
        Trace trace = model.state.trace.get();
        Axes axes = Axes.of(trace.header());
        double timeMs = model.playhead.timeMs().get();
        ChosenShot chosen =
                model.selection.closeUp().get() ? model.selection.shot().get() : null;
        // The last shots arrive after the last poses, and the stage would be empty where playback comes to rest.
        double posedMs = trace.hasPoses() ? Math.min(timeMs, trace.posed().toMs()) : timeMs;
        List<Figure> inTrace =
                chosen == null || chosen.posed() ? trace.figures(Moment.at(posedMs)) : chosen.bystanders();
        List<Figure> figures = inTrace.stream().map(axes::figure).toList();
        Figure followed = figures.stream()
                .filter(figure -> figure.actor().equals(model.cameras.followed.get()))
                .findAny()
                .orElse(null);
        Cameras.Aim aim = model.cameras.aim(chosen, followed, model.state.level());

        List<Prop> props = new ArrayList<>();
        TargetPlacement placement = chosen == null ? null : chosen.latestPlacement();
        props.add(model.state
                .level()
                .groundAt(
                        placement == null
                                ? aim.at().minus(new Vec3(0, 1, 0))
                                : Extents.of(placement.target()).foot(),
                        trace.hasPoses()));
        model.state.level().obstaclesAround(aim.at()).forEach(shape -> props.add(cover(shape, aim)));
        Optional.ofNullable(model.state.mesh.get()).ifPresent(mesh -> addMesh(props, mesh, aim, chosen));
        Map<String, ColorRole> teams = TeamRings.of(trace);
        for (Figure figure : figures) {
            ColorRole team = teams.get(Readouts.team(trace, figure.actor()));
            if (team != null && !figure.cover() && !trace.ownMatch()) {
                props.add(new Prop.Circle(Extents.of(figure).foot(), 0.5, Pen.outline(team, 2.4)));
            }
            if (figure.cover()) {
                figure.hitboxes().forEach(part -> props.add(cover(part.shape(), aim)));
            } else if (chosen != null && distracts(figure, aim, chosen)) {
                props.add(new Prop.Circle(Extents.of(figure).foot(), 0.4, new Pen(ColorRole.BODY, Pen.Style.DASHED)));
            } else if (chosen == null
                    || Extents.of(figure).center().distanceTo(aim.camera().eye()) > EYE_ROOM) {
                addPlayer(props, trace, figure, timeMs, chosen == null || !chosen.drawsInLayers(figure.actor()));
            }
        }
        if (chosen == null) {
            props.addAll(Tracers.at(trace, model.state.judged.get(), timeMs));
            if (followed != null) {
                props.add(new Prop.Circle(
                        Extents.of(followed).foot(), 0.6, new Pen(ColorRole.ACCENT, Pen.Style.OUTLINE)));
            }
        } else {
            props.addAll(new ShotProps(chosen, model.layers, aim.camera(), height)
                    .build(model.selection.whatIf().get(), timeMs));
        }
        return new StageContents(aim.camera(), props, new Picker(trace, inTrace, chosen, model.layers, aim));
    }

    /** Cover that would hide what the camera is there to show is drawn as glass, and from inside not at all. */
    private static Prop cover(Shape shape, Cameras.Aim aim) {
        boolean inside = shape.distanceTo(aim.camera().eye()) < 0.2;
        return new Prop.Obstacle(shape, !aim.hiddenBy(shape) ? 1 : inside ? 0 : SEE_THROUGH);
    }

    /** A bystander in front of the shot's layers, or close behind them, would be taken for one of them, and leaves only a ring on the ground. */
    private static boolean distracts(Figure figure, Cameras.Aim aim, ChosenShot chosen) {
        Vec3 center = Extents.of(figure).center();
        Ray ahead = new Ray(
                aim.camera().eye(),
                aim.camera().forward(),
                3 * aim.camera().eye().distanceTo(aim.at()));
        return !chosen.placements().isEmpty()
                && !chosen.drawsInLayers(figure.actor())
                && !chosen.passed().containsKey(figure.actor())
                && center.distanceTo(ahead.start()) > EYE_ROOM
                && ahead.distanceTo(center) < CLEAR_AROUND_SHOT;
    }

    private static void addPlayer(List<Prop> props, Trace trace, Figure figure, double timeMs, boolean tagged) {
        PoseTrack track = trace.track(figure.actor());
        int index = track == null ? -1 : track.indexAt(timeMs);
        Sample sample = track == null || index < 0 ? Sample.absent(timeMs) : track.sample(index);
        double pitch = Double.isNaN(sample.pitch()) ? 0 : sample.pitch();
        props.add(MatchProps.actor(trace, new PosedPlayer(figure, pitch, sample.health()), 0));
        if (tagged) {
            props.add(new Prop.NameTag(
                    figure,
                    trace.name(figure.actor()),
                    sample.health() == Sample.NO_HEALTH ? 1 : (double) sample.health() / Weapon.FULL_HEALTH,
                    MatchProps.team(trace, figure.actor()).orElse(null)));
        }
    }

    /** Cover of triangles that stopped the shot stays as glass where the level is cut away. */
    private static void addMesh(List<Prop> props, LevelMesh mesh, Cameras.Aim aim, @Nullable ChosenShot chosen) {
        props.add(new Prop.Level(mesh, aim.cutaway()));
        Stream.ofNullable(chosen)
                .flatMap(shot -> shot.placements().values().stream())
                .flatMap(placement -> placement.impacts().stream())
                .filter(impact -> impact.actor() == null)
                .map(Impact::position)
                .filter(point ->
                        point.minus(aim.camera().eye()).dot(aim.camera().forward())
                                < aim.cutaway().depth())
                .findFirst()
                .ifPresent(point -> props.add(new Prop.Glass(mesh.patch(point, GLASS_HALF_SIZE, MOST_GLASS_POLYGONS))));
    }
}
