package dev.rewound.ui.match;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;

/** Marks the point aimed at. The camera sees over cover that the gun does not, so a cross shows where such a shot stops. */
final class Crosshair {
    /** Cover this near the point is what is aimed at, and not in the way. */
    private static final double SLACK = 0.3;

    private Crosshair() {}

    /**
     * @param point under the cursor
     * @param targets the opponents
     * @param aimed where a shot would go, which may be elsewhere on the same hitbox
     */
    static List<Prop> of(Vec3 muzzle, Vec3 point, Vec3 aimed, List<Figure> targets, List<Solid> cover) {
        Ray line = Ray.between(muzzle, aimed);
        double stop = Judge.firstEntry(line, cover);
        boolean blocked = stop < line.length() - SLACK;
        boolean onTarget = !blocked
                && targets.stream()
                        .flatMap(figure -> figure.hitboxes().stream())
                        .anyMatch(hitbox -> hitbox.shape().distanceTo(point) <= 0);
        Pen pen = Pen.outline(onTarget ? ColorRole.DANGER : ColorRole.TEXT, 2.2);
        List<Prop> props = new ArrayList<>(List.of(
                new Prop.Marker(point, onTarget ? Prop.Symbol.DIAMOND : Prop.Symbol.RING, pen, 10),
                new Prop.Marker(point, Prop.Symbol.DOT, pen, 1)));
        if (blocked) {
            props.add(new Prop.Marker(
                    line.at(stop), Prop.Symbol.CROSS, new Pen(ColorRole.WARNING, Pen.Style.OUTLINE), 7));
        }
        return props;
    }
}
