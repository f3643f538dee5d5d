package dev.rewound.ui.inspector.shot;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.ui.stage.scene.LevelMesh;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.GameMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What stands still in a trace, in the stage's space. Another game names no ground, so it goes under the actors' feet.
 *
 * @param headHeight the highest that an actor is seen to reach
 * @param meshed whether the level has triangles too, which are drawn apart from the obstacles
 */
public record StageLevel(Prop.Ground ground, List<Shape> obstacles, double headHeight, boolean meshed) {
    private static final int SAMPLES_PER_ACTOR = 8;
    private static final double MARGIN = 8;
    private static final double LARGEST_GROUND = 60;
    private static final int MOST_DRAWN = 300;

    public static StageLevel of(Trace trace) {
        Axes axes = Axes.of(trace.header());
        List<Shape> obstacles = trace.obstacles().stream()
                .filter(obstacle -> !(obstacle.shape() instanceof Mesh))
                .map(obstacle -> axes.shape(obstacle.shape()))
                .toList();
        Extents inUse = spaceInUse(trace, axes);
        String map = trace.header().map();
        Optional<GameMap> ours = !trace.ownMatch() || map == null
                ? Optional.empty()
                : GameMap.named(map).filter(now -> now.obstacles().equals(trace.obstacles()));
        return new StageLevel(
                ours.map(Prop.Ground::of)
                        .orElseGet(() -> new Prop.Ground(inUse.foot(), Math.ceil(inUse.width() / 2 + MARGIN), false)),
                obstacles,
                inUse.high().y(),
                obstacles.size() < trace.obstacles().size());
    }

    /** All of the level's triangles as one mesh. It takes time in proportion to their number. */
    public static LevelMesh triangles(Trace trace) {
        Axes axes = Axes.of(trace.header());
        NavigableMap<Integer, Mesh> byFirstTriangle = new TreeMap<>();
        int count = 0;
        for (Solid obstacle : trace.obstacles()) {
            if (obstacle.shape() instanceof Mesh mesh) {
                byFirstTriangle.put(count, mesh);
                count += mesh.triangleCount();
            }
        }
        return new LevelMesh(count, corner -> {
            Map.Entry<Integer, Mesh> holder = requireNonNull(byFirstTriangle.floorEntry(corner / 3));
            Mesh mesh = holder.getValue();
            return axes.point(mesh.vertex(mesh.corner(corner / 3 - holder.getKey(), corner % 3)));
        });
    }

    private static Extents spaceInUse(Trace trace, Axes axes) {
        List<Extents> samples = new ArrayList<>();
        for (PoseTrack track : trace.tracks()) {
            for (int i = 0; i < track.size() && !track.actor().cover(); i += 1 + track.size() / SAMPLES_PER_ACTOR) {
                Figure figure = track.figure(Moment.at(track.timeMs(i)));
                if (figure != null) {
                    samples.add(Extents.of(axes.figure(figure)));
                }
            }
        }
        return samples.stream().reduce(Extents::with).orElse(Extents.of(Vec3.ZERO));
    }

    /** Of a large level only the nearest part is drawn, or each frame would take as long as the level is large. */
    public List<Shape> obstaclesAround(Vec3 point) {
        return obstacles.size() <= MOST_DRAWN
                ? obstacles
                : obstacles.stream()
                        .collect(Comparators.least(
                                MOST_DRAWN, Comparator.comparingDouble(shape -> shape.distanceTo(point))));
    }

    /** How far from the middle the actors go. */
    double halfWidthInUse() {
        return ground.fenced() ? ground.halfSize() : Math.max(4, ground.halfSize() - MARGIN);
    }

    /** In a vast world, or one with no poses to go by, a patch of ground under whatever is looked at. */
    public Prop.Ground groundAt(Vec3 foot, boolean posed) {
        if (ground.fenced() || (posed && ground.halfSize() <= LARGEST_GROUND)) {
            return ground;
        }
        double height = posed && foot.y() - ground.center().y() < MARGIN
                ? ground.center().y()
                : foot.y();
        return new Prop.Ground(
                new Vec3(Math.rint(foot.x() / MARGIN) * MARGIN, height, Math.rint(foot.z() / MARGIN) * MARGIN),
                3 * MARGIN,
                false);
    }

    /** Whether the level of one trace will do for a later state of it. A match's never changes. */
    public static boolean holds(Trace earlier, Trace later) {
        return earlier.header().equals(later.header())
                && earlier.obstacles().size() == later.obstacles().size()
                && earlier.tracks().size() == later.tracks().size()
                && Math.getExponent(earlier.span().lengthMs())
                        == Math.getExponent(later.span().lengthMs());
    }
}
