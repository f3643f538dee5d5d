package dev.rewound.ui.stage;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.v1.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** People standing in rows for a group picture, in their skins and under their names. For the JavaFX thread. */
public final class LineUp extends StageView {
    private static final double SPACING = 1.5;
    private static final double ROW_DEPTH = 2.2;
    private static final double FIELD_OF_VIEW = 0.5;

    private List<Seat> members = List.of();

    public LineUp() {
        widthProperty().addListener((property, before, after) -> arrange());
        heightProperty().addListener((property, before, after) -> arrange());
        arrange();
    }

    /** The first stands in the middle of the front row, unless there are teams, which stand side by side. */
    public void setMembers(List<Seat> members) {
        this.members =
                members.stream().sorted(Comparator.comparingInt(Seat::getTeam)).toList();
        setAccessibleText("Line-up of " + members.size());
        arrange();
    }

    private void arrange() {
        double aspect = Math.max(1, getWidth()) / Math.max(1, getHeight());
        int count = members.size();
        int perRow = (int) Math.max(1, Math.min(count, Math.max(6, Math.ceil(Math.sqrt(count * aspect * 1.6)))));
        int rows = (count + perRow - 1) / perRow;
        double depth = Math.max(0, rows - 1) * ROW_DEPTH;
        double width = perRow * SPACING + (rows > 1 ? 1.4 : 0.6);
        List<Prop> props = new ArrayList<>();
        props.add(new Prop.Ground(new Vec3(0, 0, -depth / 2), Math.ceil(Math.max(width, depth) / 2) + 2, true));
        List<Vec3> places = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int row = i / perRow;
            int place = i % perRow;
            double shift = (perRow % 2 == 0 ? -0.5 : 0) + (row % 2) * 0.5 - (rows > 1 ? 0.25 : 0);
            int fromMiddle = place % 2 == 0 ? -place / 2 : (place + 1) / 2;
            double x = (fromMiddle + shift) * SPACING;
            places.add(new Vec3(x, 0, -row * ROW_DEPTH));
        }
        if (members.stream().anyMatch(member -> member.getTeam() != 0)) {
            places.sort(Comparator.comparingDouble(Vec3::x));
        }
        for (int i = 0; i < count; i++) {
            Seat member = members.get(i);
            Figure figure = Portraits.standing(
                    member.getName(), places.get(i), 0.3 - places.get(i).x() * 0.06);
            props.add(Prop.Actor.of(figure, member, -0.35, 0));
            // In a crowd, tags would hide the rows behind.
            if (rows <= 2) {
                props.add(Prop.NameTag.of(figure, member, 1));
            }
        }
        double pitch = Math.min(0.55, 0.12 + 0.13 * Math.max(0, rows - 1));
        double height = 3.8 + depth * Math.sin(pitch);
        double distance = Math.max(height, width / aspect) / 2 / Math.tan(FIELD_OF_VIEW / 2) + depth / 2;
        show(
                Camera.orbiting(new Vec3(0, 1.2, -depth / 2), Math.PI, -pitch, distance)
                        .withFieldOfView(FIELD_OF_VIEW),
                props);
    }
}
