package dev.rewound.ui.inspector.shot;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.format.Readouts;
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
    private static final Pen RAY = Pen.outline(ColorRole.DANGER, 2.4);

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

    /** Also draws the target at the rewind that the user is trying, if any. A projectile is where the playhead has it. */
    public List<Prop> build(@Nullable WhatIfResult whatIf, double playheadMs) {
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
        Pen trying = Pen.outline(whatIf != null && whatIf.hits() ? ColorRole.SUCCESS : ColorRole.TEXT, 2.6);
        addPlacement(arrival, Layer.ARRIVAL.pen, false);
        addPlacement(rewound, Layer.REWOUND.pen, true);
        addPlacement(seen, Layer.SEEN.pen, true);
        addPlacement(tried, trying, true);
        addRays(rewound, playheadMs);
        addPassed();
        numberHits(seen != null && seen.impacts().size() > 1 ? seen : rewound);
        addContact(rewound, Layer.REWOUND.pen);
        addContact(seen, Layer.SEEN.pen);
        addContact(tried, trying);

        if (seen != null
                && rewound != null
                && seen.coincides(rewound)
                && !chosen.study().review().unconfirmed()) {
            callouts.add(seen, "Seen and rewound", Layer.SEEN.pen.role());
        } else {
            callouts.add(seen, chosen.title(Layer.SEEN), Layer.SEEN.pen.role());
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

    private void addFigure(Figure figure, Pen pen) {
        if (!Extents.isAtEye(figure, camera)) {
            props.add(new Prop.Hitboxes(figure.hitboxes(), pen));
        }
    }

    private void addPlacement(@Nullable TargetPlacement placement, Pen pen, boolean judged) {
        if (placement == null) {
            return;
        }
        for (Figure figure : Lists.asList(placement.target(), placement.others().toArray(Figure[]::new))) {
            // A door is filled only in the layer in which it stops the shot, or it would hide all behind it.
            boolean open = figure.cover() && touched(placement, figure).isEmpty();
            addFigure(figure, open ? new Pen(pen.role(), Pen.Style.OUTLINE) : pen);
            if (judged && !figure.cover() && !Extents.isAtEye(figure, camera)) {
                ColorRole wash = pen.style() == Pen.Style.HATCHED ? ColorRole.PLATE : pen.role();
                props.add(new Prop.Hitboxes(figure.hitboxes(), new Pen(wash, Pen.Style.SOLID, 0.3, 1)));
                props.add(new Prop.Hitboxes(touched(placement, figure), new Pen(pen.role(), Pen.Style.SOLID, 0.6, 1)));
            }
        }
    }

    private static List<Solid> touched(TargetPlacement placement, Figure figure) {
        return figure.hitboxes().stream()
                .filter(hitbox -> placement.impacts().stream()
                        .anyMatch(impact -> figure.actor().equals(impact.actor())
                                && hitbox.name().equals(impact.name())))
                .toList();
    }

    private void addRays(@Nullable TargetPlacement rewound, double playheadMs) {
        if (!chosen.study().hasRay()) {
            return;
        }
        Pen thin = RAY.withWidth(1).withOpacity(0.55);
        chosen.pellets().forEach(pellet -> props.addAll(pellet.lines(0, pellet.flownAt(playheadMs), thin)));
        ShotPath path = chosen.path();
        if (rewound != null && !rewound.path().between(0, Shape.NEVER).equals(path.between(0, Shape.NEVER))) {
            addServersRay(rewound.path());
        }
        double flown = path.flownAt(playheadMs);
        props.addAll(path.sweep(flown, RAY));
        props.addAll(path.lines(flown, Shape.NEVER, new Pen(RAY.role(), Pen.Style.DASHED, 0.7, 1.4)));
        props.addAll(path.lines(0, flown, RAY.withWidth(7).withOpacity(0.22)));
        props.addAll(path.lines(0, flown, RAY));
        props.add(new Prop.Marker(path.start(), Prop.Symbol.DOT, RAY, 3));
        if (path.trajectory().isPath()) {
            props.add(path.bullet(path.trajectory().at(flown), RAY));
        }
    }

    private void addServersRay(ShotPath path) {
        Pen pen = new Pen(Layer.REWOUND.pen.role(), Pen.Style.DASHED, 1, 2);
        props.addAll(path.sweep(path.reach(), pen));
        props.addAll(path.lines(0, path.reach(), pen));
        props.add(new Prop.Marker(path.start(), Prop.Symbol.DIAMOND, pen, 5));
        if (path.start().distanceTo(chosen.path().start()) > 0.01) {
            props.add(new Prop.Label(path.start(), "Server's muzzle", pen.role()));
        }
    }

    private void addPassed() {
        chosen.passed().forEach((actor, point) -> {
            props.add(new Prop.Marker(point, Prop.Symbol.DIAMOND, new Pen(ColorRole.TEXT, Pen.Style.OUTLINE), 5));
            props.add(new Prop.Label(
                    point, "through " + Readouts.nameAndTeam(chosen.study().trace(), actor), ColorRole.TEXT));
        });
    }

    private void numberHits(@Nullable TargetPlacement placement) {
        List<Verdict> hits = placement == null ? List.of() : placement.verdict().hits();
        for (int i = 0; placement != null && hits.size() > 1 && i < hits.size(); i++) {
            String part = Words.part(
                    chosen.study().trace(),
                    requireNonNull(hits.get(i).actor()),
                    hits.get(i).hitbox());
            props.add(new Prop.Label(placement.impacts().get(i).position(), (i + 1) + ". " + part, ColorRole.TEXT));
        }
    }

    private void addContact(@Nullable TargetPlacement placement, Pen of) {
        if (placement == null) {
            return;
        }
        Pen pen = Pen.outline(of.role(), 2);
        if (placement.verdict().outcome() == Outcome.MISS) {
            addBullet(placement.path(), placement.onRay(), pen);
            props.add(new Prop.Line(placement.gap().start(), placement.gap().end(), pen));
            props.add(new Prop.Marker(placement.onRay(), Prop.Symbol.RING, pen, 5));
        }
        for (Impact impact : placement.impacts()) {
            addBullet(placement.path(), impact.position(), pen);
            if (impact.contact() == Contact.BLOCK) {
                props.add(new Prop.Marker(impact.position(), Prop.Symbol.CROSS, pen, 11));
            } else {
                props.add(new Prop.Marker(impact.position(), Prop.Symbol.BURST, Pen.outline(ColorRole.TEXT, 2), 15));
                props.add(new Prop.Marker(impact.position(), Prop.Symbol.DOT, RAY, 3));
            }
        }
    }

    private void addBullet(ShotPath path, Vec3 center, Pen pen) {
        if (path.radius() > 0) {
            props.add(path.bullet(center, pen));
        }
    }
}
