package dev.rewound.ui.inspector.probe;

import dev.rewound.geometry.Vec3;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.format.NamedValue;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.shot.Axes;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Measures between two points that the user picks. Its points are in the trace's space. JavaFX thread. */
public final class Ruler {
    private static final Pen PEN = Pen.outline(ColorRole.ACCENT, 2);

    public final BooleanProperty on = new SimpleBooleanProperty();
    private final ObjectProperty<List<Vec3>> points = new SimpleObjectProperty<>(List.of());

    public Ruler() {
        on.subscribe((before, now) -> clear());
    }

    public ReadOnlyObjectProperty<List<Vec3>> points() {
        return points;
    }

    public void clear() {
        points.set(List.of());
    }

    /** A third point starts a new measurement. */
    public void add(Vec3 point) {
        points.set(points.get().size() == 1 ? List.of(points.get().get(0), point) : List.of(point));
    }

    public String title(Trace trace) {
        List<Vec3> ends = points.get();
        return switch (ends.size()) {
            case 0 -> "Ruler: click the first point";
            case 1 -> "Ruler: click the second point";
            default -> Readouts.distance(trace, ends.get(0).distanceTo(ends.get(1)));
        };
    }

    public List<NamedValue> values(Trace trace) {
        List<Vec3> ends = points.get();
        List<NamedValue> values = new ArrayList<>();
        for (Vec3 end : ends) {
            values.add(new NamedValue(values.isEmpty() ? "From" : "To", Readouts.place(trace, end)));
        }
        if (ends.size() == 2) {
            values.add(new NamedValue(
                    "Difference", Readouts.place(trace, ends.get(1).minus(ends.get(0)))));
        }
        return values;
    }

    public List<Prop> props(Trace trace) {
        List<Vec3> ends =
                points.get().stream().map(Axes.of(trace.header())::point).toList();
        List<Prop> props = new ArrayList<>();
        if (ends.size() == 2) {
            props.add(new Prop.Line(ends.get(0), ends.get(1), PEN));
            props.add(new Prop.Label(ends.get(0).towards(ends.get(1), 0.5), title(trace), PEN.role()));
        }
        ends.forEach(end -> props.add(new Prop.Marker(end, Prop.Symbol.DOT, PEN, 2.5)));
        return props;
    }
}
