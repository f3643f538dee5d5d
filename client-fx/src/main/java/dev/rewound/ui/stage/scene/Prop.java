package dev.rewound.ui.stage.scene;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.rewind.Figure;
import dev.rewound.v1.Seat;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A thing to draw. Solid things hide each other by depth; the rest are drawn over them in the order given. */
public sealed interface Prop {
    /** A map's ground and cover. */
    static List<Prop> scenery(GameMap map) {
        List<Prop> props = new ArrayList<>();
        props.add(Ground.of(map));
        map.obstacles().forEach(obstacle -> props.add(new Obstacle(obstacle.shape(), 1)));
        return props;
    }

    /**
     * A level, tiled square under the sky, which takes shadows and hides nothing. Without one the stage is transparent.
     *
     * @param fenced whether its edge is the edge of an arena
     */
    record Ground(Vec3 center, double halfSize, boolean fenced) implements Prop {
        public static Ground of(GameMap map) {
            return new Ground(Vec3.ZERO, map.halfSizeMetres(), true);
        }
    }

    record Obstacle(Shape shape, double opacity) implements Prop {}

    /** A level of two-sided triangles, shaded, with part of it cut away. */
    record Level(LevelMesh mesh, Cutaway cutaway) implements Prop {}

    /** Convex polygons drawn as glass, such as the piece of a cut-away wall that stopped a shot. */
    record Glass(List<List<Vec3>> polygons) implements Prop {}

    /**
     * A figure and its shadow, drawn from its hitboxes.
     *
     * @param skin null for plain solids, which hitboxes other than a player's get in any case
     * @param pitch of the gun, in radians, positive up
     * @param flash from 0 to 1, how far it is lit up, as when just hit
     * @param team whose colour it wears from the neck down, whatever its skin
     */
    record Actor(
            Figure figure,
            @Nullable Skin skin,
            double pitch,
            double flash,
            @Nullable Team team) implements Prop {
        public Actor(Figure figure, @Nullable Skin skin) {
            this(figure, skin, 0, 0, null);
        }

        public static Actor of(Figure figure, Seat seat, double pitch, double flash) {
            Skin skin = Skin.named(seat.getSkin()).orElse(null);
            return new Actor(figure, skin, pitch, flash, Team.of(seat).orElse(null));
        }
    }

    record Hitboxes(List<Solid> solids, Pen pen) implements Prop {}

    /** Faint where something solid is in front of it. */
    record Line(Vec3 from, Vec3 to, Pen pen) implements Prop {}

    /** A level circle, drawn like a line. */
    record Circle(Vec3 center, double radius, Pen pen) implements Prop {}

    /** A symbol that faces the viewer; its radius is in pixels. */
    record Marker(Vec3 at, Symbol symbol, Pen pen, double radius) implements Prop {}

    enum Symbol {
        DOT,
        RING,
        CROSS,
        DIAMOND,
        BURST
    }

    /** Text on a plate just above a point, moved where it would cover a marker or an earlier label. It may have several lines. */
    record Label(Vec3 at, String text, ColorRole role) implements Prop {}

    /**
     * A name over a figure's head, left out where the head is hidden or a nearer tag is in the way.
     *
     * @param health from 0 to 1; the bar shows only below 1
     * @param team whose colour its plate has
     */
    record NameTag(
            Figure figure,
            String name,
            double health,
            @Nullable Team team) implements Prop {
        public static NameTag of(Figure figure, Seat seat, double health) {
            return new NameTag(figure, seat.getName(), health, Team.of(seat).orElse(null));
        }
    }
}
