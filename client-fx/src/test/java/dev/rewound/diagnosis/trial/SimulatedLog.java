package dev.rewound.diagnosis.trial;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a simulated game as JSON Lines, in units, axes and a clock that are chosen at random. */
final class SimulatedLog {
    /** What a game logs. */
    enum Content {
        POSES(5),
        POSES_WITHOUT_CLAIMS(2),
        SCENES(2),
        POSES_AND_SCENES(1);

        /** The share of games that log this. */
        final int tenths;

        Content(int tenths) {
            this.tenths = tenths;
        }

        boolean poses() {
            return this != SCENES;
        }

        boolean scenes() {
            return this == SCENES || this == POSES_AND_SCENES;
        }
    }

    final double originMs;
    final boolean views;

    private final SimulatedEngine engine;
    private final Content content;
    private final double unitsPerMeter;
    private final boolean zUp;
    private final boolean declaresDelay;
    private final StringBuilder text = new StringBuilder(1 << 20);

    SimulatedLog(SimulatedEngine engine, Content content, Dice dice) {
        this.engine = engine;
        this.content = content;
        this.unitsPerMeter = dice.oneOf(1.0, 1.0, 100.0, 39.37, 32.0);
        // A rounded or misreported view time cannot be named without one, nor can anything from the server's word
        // alone.
        this.views = content == Content.POSES_WITHOUT_CLAIMS
                || engine.faults().stream()
                        .anyMatch(fault -> Set.of("whole-ticks", "client-view").contains(fault.bug().cause))
                || dice.chance(0.75);
        this.declaresDelay = views || dice.chance(0.5);
        this.zUp = dice.chance(0.4);
        this.originMs = dice.oneOf(0.0, 0.0, 86_400_000.0, 1.8e12);
    }

    /** The server's part and then the client's. */
    String write(List<Firing> shots) {
        header();
        SimulatedWorld world = engine.world();
        boolean withWalls = engine.faults().stream().noneMatch(fault -> fault.bug() == Planted.Bug.WALLS_LEFT_OUT);
        for (Part obstacle : Iterables.concat(withWalls ? world.walls : List.of(), world.bushes)) {
            part(text.append("{\"obstacle\":"), obstacle, null).append("}\n");
        }
        for (Mover mover : world.movers()) {
            text.append("{\"actor\":{\"id\":\"")
                    .append(mover.id())
                    .append("\",\"cover\":")
                    .append(mover.door());
            parts(mover.door() ? mover.states().get(0).parts() : world.skeleton.parts(0, 0));
            text.append("}}\n");
            for (int tick = 0; content.poses() && tick < mover.states().size(); tick++) {
                pose(mover, tick);
            }
        }
        shots.stream().filter(shot -> !engine.lost(shot)).forEach(this::serverShot);
        if (content != Content.POSES_WITHOUT_CLAIMS) {
            header();
            shots.forEach(this::clientShot);
        }
        return text.toString();
    }

    private void header() {
        text.append("{\"header\":{\"version\":1,\"match\":\"trial\",\"up\":\"").append(zUp ? "Z" : "Y");
        text.append("\",\"unitsPerMeter\":").append(unitsPerMeter);
        text.append(declaresDelay ? ",\"interpolationMs\":" + engine.delayMs() : "")
                .append("}}\n");
    }

    private void pose(Mover mover, int tick) {
        Mover.State state = mover.states().get(tick);
        text.append("{\"pose\":{\"actor\":\"").append(mover.id()).append('"');
        time("timeMs", tick * engine.world().tickMs);
        if (state.position() == null) {
            text.append(",\"absent\":true");
        } else {
            point(text.append(",\"position\":"), state.position());
            rotation(state.yaw());
            text.append(state.teleported() ? ",\"teleported\":true" : "");
            if (!mover.door() && engine.world().skeleton.animated()) {
                parts(state.parts());
            }
        }
        text.append("}}\n");
    }

    private void serverShot(Firing shot) {
        SimulatedEngine.Scene scene = engine.serverScene(shot);
        startShot(shot);
        time("receivedMs", shot.arrivalMs());
        number(text.append(",\"pingMs\":"), shot.pingMs(), 10);
        if (content.poses()) {
            view(shot);
            boolean own =
                    engine.active(Planted.Bug.OTHER_MUZZLE, shot) != null && content != Content.POSES_WITHOUT_CLAIMS;
            ray(text.append(','), own ? scene.start() : shot.start(), shot.direction());
        }
        scene("rewound", scene);
        SimulatedEngine.Result result = engine.serverResult(shot);
        text.append(",\"verdict\":{\"outcome\":").append(result.actor() == null ? "\"miss\"" : "\"hit\",");
        endShot(result);
    }

    private void clientShot(Firing shot) {
        SimulatedEngine.Scene scene = engine.clientScene(shot);
        startShot(shot);
        if (content.poses()) {
            view(shot);
            ray(text.append(','), shot.start(), shot.direction());
        }
        scene("seen", scene);
        text.append(",\"claimed\":{");
        endShot(engine.result(shot, scene));
    }

    private void view(Firing shot) {
        if (views) {
            time("viewMs", engine.reportedMs(shot));
        }
    }

    private void startShot(Firing shot) {
        text.append("{\"shot\":{\"id\":")
                .append(shot.id())
                .append(",\"shooter\":\"")
                .append(shot.shooter().id());
        text.append("\",\"weapon\":\"").append(shot.weapon()).append('"');
    }

    private void endShot(SimulatedEngine.Result result) {
        if (result.actor() != null) {
            text.append("\"actor\":\"")
                    .append(result.actor())
                    .append("\",\"hitbox\":\"")
                    .append(result.hitbox())
                    .append('"');
        }
        text.append("}}}\n");
    }

    private void scene(String key, SimulatedEngine.Scene scene) {
        if (content.scenes()) {
            ray(text.append(",\"").append(key).append("\":{"), scene.start(), scene.direction());
            text.append(",\"hitboxes\":[");
            for (SimulatedEngine.Body body : scene.bodies()) {
                body.parts().forEach(part -> part(text, part, body.mover().id()).append(','));
            }
            endList();
            text.append('}');
        }
    }

    private void ray(StringBuilder out, Point start, Point direction) {
        point(out.append("\"start\":"), start);
        point(out.append(",\"end\":"), start.add(direction, SimulatedEngine.RANGE));
    }

    private void parts(List<Part> parts) {
        text.append(",\"hitboxes\":[");
        parts.forEach(part -> part(text, part, null).append(','));
        endList();
    }

    private void endList() {
        text.setLength(text.length() - (text.charAt(text.length() - 1) == ',' ? 1 : 0));
        text.append(']');
    }

    private StringBuilder part(StringBuilder out, Part part, @Nullable String actor) {
        out.append("{\"name\":\"").append(part.name()).append(actor == null ? "" : "\",\"actor\":\"" + actor);
        Point half = part.half();
        if (half != null) {
            point(out.append("\",\"box\":{\"center\":"), part.a());
            point(out.append(",\"halfSize\":"), new Point(half.x(), half.y(), zUp ? -half.z() : half.z()));
            rotation(part.yaw());
            return out.append("}}");
        }
        if (part.a().equals(part.b())) {
            point(out.append("\",\"sphere\":{\"center\":"), part.a());
        } else {
            point(out.append("\",\"capsule\":{\"a\":"), part.a());
            point(out.append(",\"b\":"), part.b());
        }
        length(out.append(",\"radius\":"), part.radius());
        return out.append("}}");
    }

    private void rotation(double yaw) {
        number(text.append(zUp ? ",\"rotation\":[0,0," : ",\"rotation\":[0,"), Math.sin(yaw / 2), 1_000_000);
        number(text.append(zUp ? "," : ",0,"), Math.cos(yaw / 2), 1_000_000);
        text.append(']');
    }

    private void point(StringBuilder out, Point p) {
        length(out.append('['), p.x());
        length(out.append(','), zUp ? -p.z() : p.y());
        length(out.append(','), zUp ? p.y() : p.z());
        out.append(']');
    }

    private void length(StringBuilder out, double metres) {
        number(out, metres * unitsPerMeter, unitsPerMeter == 1 ? 10_000 : 100);
    }

    private void time(String key, double ms) {
        number(text.append(",\"").append(key).append("\":"), originMs + ms, 1000);
    }

    /** Rounded to a power of ten. This is several times as fast as printing a double. */
    private static void number(StringBuilder out, double value, long parts) {
        long scaled = Math.round(Math.abs(value) * parts);
        out.append(value < 0 ? "-" : "").append(scaled / parts);
        int point = out.length();
        out.append(parts + scaled % parts).setCharAt(point, '.');
    }
}
