package dev.rewound.ui.effects;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

/** The short-lived things on the stage: tracers, sparks, hit markers and numbers. For one thread. */
public final class Effects {
    private static final long FLASH_MICROS = 160_000;
    private static final int SHARDS = 12;

    /** Shots start on the figure's axis, and a tracer at the end of the barrel. */
    private static final double BARREL = 0.9;

    /** The look is given how much of the life has gone, from 0 to 1. */
    private record Effect(long lifeMicros, DoubleFunction<List<Prop>> look) {}

    private final Recent<Effect> running = new Recent<>(256, 1_000_000);
    private final Map<Integer, Long> flashedMicros = new HashMap<>();

    public void tracer(Vec3 muzzle, Vec3 end, boolean own, long nowMicros) {
        Vec3 tip = muzzle.towards(end, BARREL / Math.max(BARREL, muzzle.distanceTo(end)));
        Pen pen = Pen.outline(own ? ColorRole.CYAN : ColorRole.WARNING, own ? 3 : 2);
        add(
                180_000,
                nowMicros,
                gone -> List.of(
                        new Prop.Line(tip.towards(end, gone * gone), end, pen.withOpacity(1 - gone * 0.7)),
                        new Prop.Circle(
                                end, 0.05 + gone * 0.2, pen.withWidth(1.5).withOpacity(1 - gone))));
        if (own) {
            add(
                    70_000,
                    nowMicros,
                    gone -> List.of(new Prop.Marker(tip, Prop.Symbol.BURST, pen.withWidth(2), 10 + gone * 8)));
        }
    }

    /** What this client saw hit, at once. */
    public void claimedHit(int seat, Vec3 at, long nowMicros) {
        flash(seat, nowMicros);
        Pen pen = Pen.outline(ColorRole.TEXT, 2.5);
        add(
                260_000,
                nowMicros,
                gone -> List.of(
                        new Prop.Marker(at, Prop.Symbol.CROSS, pen.withOpacity(1 - gone * gone), 15 + gone * 6)));
    }

    /** What the server made of it. */
    public void verdict(Vec3 at, String text, ColorRole ink, long nowMicros) {
        add(800_000, nowMicros, gone -> List.of(new Prop.Label(at.plus(new Vec3(0, 0.9 + gone * 0.7, 0)), text, ink)));
    }

    public void death(Vec3 feet, long nowMicros) {
        Pen pen = Pen.outline(ColorRole.DANGER, 3);
        Vec3 chest = feet.plus(new Vec3(0, 1.1, 0));
        add(600_000, nowMicros, gone -> {
            double reach = Math.sqrt(gone) * 1.6;
            List<Prop> props = new ArrayList<>(List.of(new Prop.Circle(feet, reach, pen.withOpacity(1 - gone))));
            for (int i = 0; i < SHARDS; i++) {
                Vec3 way = new Vec3(Math.sin(i * 2.4), 1.6 * i / SHARDS - 0.6, Math.cos(i * 2.4)).times(reach);
                props.add(new Prop.Line(chest.plus(way.times(0.7)), chest.plus(way), pen.withOpacity(1 - gone)));
            }
            return props;
        });
    }

    public void spawn(Vec3 feet, long nowMicros) {
        Pen pen = Pen.outline(ColorRole.CYAN, 2.5);
        add(
                500_000,
                nowMicros,
                gone -> List.of(new Prop.Circle(feet.plus(new Vec3(0, gone * 2, 0)), 0.6, pen.withOpacity(1 - gone))));
    }

    public void flash(int seat, long nowMicros) {
        flashedMicros.put(seat, nowMicros);
    }

    /** How far a player is lit up, from 0 to 1. */
    public double flashOf(int seat, long nowMicros) {
        Long since = flashedMicros.get(seat);
        return since == null ? 0 : 0.8 * Math.max(0, 1 - (double) (nowMicros - since) / FLASH_MICROS);
    }

    public List<Prop> props(long nowMicros) {
        flashedMicros.values().removeIf(since -> nowMicros - since > FLASH_MICROS);
        List<Prop> props = new ArrayList<>();
        for (Recent.Item<Effect> item : running.items(nowMicros)) {
            double gone = (double) Math.max(0, nowMicros - item.sinceMicros())
                    / item.value().lifeMicros();
            if (gone < 1) {
                props.addAll(item.value().look().apply(gone));
            }
        }
        return props;
    }

    private void add(long lifeMicros, long nowMicros, DoubleFunction<List<Prop>> look) {
        running.add(new Effect(lifeMicros, look), nowMicros);
    }
}
