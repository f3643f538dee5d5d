package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws one shot over the scene: its layers, its ray, where it landed or came closest, and their labels. For one picture. */
public final class ShotProps {
    private static final Pen RAY = new Pen(ColorRole.DANGER, Pen.Style.OUTLINE, 1, 2.4);

    private final ChosenShot chosen;
    private final Set<Layer> layers;
    private final Camera camera;
    private final List<Prop> props = new ArrayList<>();
    private final Callouts callouts;

    public ShotProps(ChosenShot chosen, Set<Layer> layers, Camera camera, double height) {
        this.chosen = chosen;
        this.layers = layers;
        this.camera = camera;
        callouts = new Callouts(camera, height);
    }

    /** Also draws {@code trial}, the target at the rewind that the user is trying, if any. */
    public List<Prop> build(@Nullable WhatIfResult whatIf) {
        if (layers.contains(Layer.TRAIL)) {
            addTrail();
        }
        if (layers.contains(Layer.POSES)) {
            chosen.recordedPoses().forEach(pose -> addFigure(pose, Layer.POSES.pen));
        }
        TargetPlacement seen = shown(Layer.SEEN);
        TargetPlacement rewound = shown(Layer.REWOUND);
        TargetPlacement arrival = shown(Layer.ARRIVAL);
        TargetPlacement tried = whatIf == null ? null : whatIf.placement();
        Pen trying = new Pen(
                whatIf != null && whatIf.hits() ? ColorRole.SUCCESS : ColorRole.TEXT, Pen.Style.OUTLINE, 1, 2.6);
        addPlacement(arrival, Layer.ARRIVAL.pen, false);
        addPlacement(rewound, Layer.REWOUND.pen, true);
        addPlacement(seen, Layer.SEEN.pen, true);
        addPlacement(tried, trying, true);
        addRays(rewound);
        addContact(rewound, Layer.REWOUND.pen);
        addContact(seen, Layer.SEEN.pen);
        addContact(tried, trying);

        if (seen != null && rewound != null && seen.coincides(rewound)) {
            callouts.add(seen, "Seen and rewound", Layer.SEEN.pen.role());
        } else {
            callouts.add(seen, Layer.SEEN.title, Layer.SEEN.pen.role());
            callouts.add(rewound, Layer.REWOUND.title, Layer.REWOUND.pen.role());
        }
        callouts.add(tried, "What if", trying.role());
        callouts.add(arrival, Layer.ARRIVAL.title, Layer.ARRIVAL.pen.role());
        props.addAll(callouts.props());
        return props;
    }

    private @Nullable TargetPlacement shown(Layer layer) {
        return layers.contains(layer) ? chosen.placements().get(layer) : null;
    }

    private void addTrail() {
        List<Figure> trail = chosen.trail();
        for (int i = 0; i < trail.size(); i++) {
            double fading = 1 - (double) i / trail.size();
            addFigure(trail.get(i), Layer.TRAIL.pen.withOpacity(fading));
            props.add(new Prop.Circle(
                    Extents.of(trail.get(i)).foot(),
                    0.07,
                    new Pen(ColorRole.MUTED, Pen.Style.OUTLINE).withOpacity(fading)));
        }
    }

    /** From the target's own eye, its hitboxes would only fill the picture. */
    private void addFigure(Figure figure, Pen pen) {
        if (Extents.head(figure).distanceTo(camera.eye()) > 0.9) {
            props.add(new Prop.Hitboxes(figure.hitboxes(), pen));
        }
    }

    private void addPlacement(@Nullable TargetPlacement placement, Pen pen, boolean judged) {
        if (placement == null) {
            return;
        }
        addFigure(placement.target(), pen);
        if (judged && placement.head().distanceTo(camera.eye()) > 0.9) {
            props.add(new Prop.Hitboxes(
                    placement.target().hitboxes(),
                    new Pen(pen.style() == Pen.Style.HATCHED ? ColorRole.PLATE : pen.role(), Pen.Style.SOLID, 0.3, 1)));
            List<Solid> struck = placement.target().hitboxes().stream()
                    .filter(hitbox -> placement
                                    .target()
                                    .actor()
                                    .equals(placement.verdict().actor())
                            && hitbox.name().equals(placement.verdict().hitbox()))
                    .toList();
            props.add(new Prop.Hitboxes(struck, new Pen(pen.role(), Pen.Style.SOLID, 0.6, 1)));
        }
    }

    private void addRays(@Nullable TargetPlacement rewound) {
        Pen thin = RAY.withWidth(1).withOpacity(0.55);
        chosen.pellets().forEach(pellet -> props.add(new Prop.Line(pellet.start(), pellet.end(), thin)));
        Ray ray = chosen.ray();
        if (rewound != null && !rewound.ray().equals(ray)) {
            Pen pen = new Pen(Layer.REWOUND.pen.role(), Pen.Style.DASHED);
            props.add(new Prop.Line(rewound.ray().start(), rewound.ray().end(), pen));
            props.add(new Prop.Marker(rewound.ray().start(), Prop.Symbol.DIAMOND, pen, 5));
        }
        Vec3 stop = ray.at(chosen.reach());
        props.add(new Prop.Line(stop, ray.end(), new Pen(RAY.role(), Pen.Style.DASHED, 0.7, 1.4)));
        props.add(new Prop.Line(ray.start(), stop, RAY.withWidth(7).withOpacity(0.22)));
        props.add(new Prop.Line(ray.start(), stop, RAY));
        props.add(new Prop.Marker(ray.start(), Prop.Symbol.DOT, RAY, 3));
    }

    private void addContact(@Nullable TargetPlacement placement, Pen of) {
        if (placement == null) {
            return;
        }
        Pen pen = new Pen(of.role(), Pen.Style.OUTLINE, 1, 2);
        switch (placement.verdict().outcome()) {
            case HIT -> {
                props.add(new Prop.Marker(
                        placement.onRay(), Prop.Symbol.BURST, new Pen(ColorRole.TEXT, Pen.Style.OUTLINE, 1, 2), 15));
                props.add(new Prop.Marker(placement.onRay(), Prop.Symbol.DOT, RAY, 3));
            }
            case BLOCKED -> props.add(new Prop.Marker(placement.onRay(), Prop.Symbol.CROSS, pen, 11));
            case MISS, REJECTED -> {
                props.add(new Prop.Line(placement.onRay(), placement.onTarget(), pen));
                props.add(new Prop.Marker(placement.onRay(), Prop.Symbol.RING, pen, 5));
            }
        }
    }
}
