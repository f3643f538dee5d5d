package dev.rewound.correctgame;

import static java.util.stream.Collectors.joining;

import dev.rewound.correctgame.Collider.Cuboid;
import dev.rewound.correctgame.Collider.Round;
import dev.rewound.correctgame.CorrectGame.Strike;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Logs one match into a folder, in a dialect that is picked at random. */
final class GameLogs {
    private enum Layout {
        SERVER_ONLY,
        ONE_FILE,
        FILE_FOR_EACH_CLIENT
    }

    private final CorrectGame game;
    private final String match;
    private final SplittableRandom random;
    private final Layout layout;
    private final double units;
    private final double originMs;
    private final boolean namedComponents;
    private final String prefix;
    private final String header;
    private final Map<String, StringBuilder> logs = new TreeMap<>();
    private final Map<String, String> meshFiles = new TreeMap<>();
    private final Map<String, Integer> shotsFired = new TreeMap<>();

    GameLogs(CorrectGame game, String match, SplittableRandom random) {
        this.game = game;
        this.match = match;
        this.random = random;
        layout = Layout.values()[random.nextInt(3)];
        units = List.of(1.0, 100.0, 1 / 0.0254).get(random.nextInt(3));
        originMs = random.nextBoolean() ? 0 : 1.8e12;
        namedComponents = random.nextBoolean();
        prefix = random.nextBoolean() ? "" : "[12.00.01:250][ 42]LogTrace: ";
        // Every match uses the same ids, so a client's log needs the match's to find its own.
        header = "{'header':{'version':1,'unitsPerMeter':" + units + ",'teammates':'" + game.teammates + "','match':'"
                + match + "'}}";
        game.level.forEach(
                scenery -> log("server", "{'obstacle':{'name':'" + scenery.name() + "'," + shape(scenery) + "}}"));
        game.walkers.forEach(this::log);
    }

    private void log(String who, String record) {
        String file = who + (prefix.isEmpty() ? ".jsonl" : ".log");
        logs.computeIfAbsent(file, name -> new StringBuilder(prefix + header + "\n"))
                .append(prefix.isEmpty() || random.nextInt(50) > 0 ? "" : "LogNet: Warning: {slow} frame\n")
                .append(prefix)
                .append(record)
                .append('\n');
    }

    private void log(Walker walker) {
        log(
                "server",
                "{'actor':{'id':'" + walker.id + (walker.door ? "','cover':true" : "','team':" + walker.team)
                        + hitboxes(walker, 0) + "}}");
        for (int tick = 0; tick < walker.states.size(); tick++) {
            Walker.State state = walker.states.get(tick);
            String pose = "{'pose':{'actor':'" + walker.id + "','timeMs':" + (originMs + tick * game.tickMs);
            if (state != null) {
                Xyz scale = state.scale();
                log(
                        "server",
                        pose + ",'position':" + point(state.position()) + ",'rotation':" + rotation(state.rotation())
                                + (scale.equals(Xyz.ONE)
                                        ? ""
                                        : ",'scale':" + (scale.uniform() ? scale.x() : vector(scale)))
                                + (state.jumped() ? ",'teleported':true" : "")
                                + (walker.animated ? hitboxes(walker, state.stride()) : "") + "}}");
            } else if (tick > 0 && walker.states.get(tick - 1) != null) {
                log("server", pose + ",'absent':true}}");
            }
        }
    }

    /** A shot that is not to be judged gets a result that no geometry explains, as a guided missile's would be. */
    void log(Attack attack, List<Strike> hits, boolean judged) {
        String shooter = attack.shooter().id;
        Attack.Point first = attack.points().get(0);
        String both = "{'shot':{'id':" + shotsFired.merge(shooter, 1, Integer::sum) + ",'shooter':'" + shooter
                + "','weapon':'" + attack.kind() + "',"
                + (attack.isPath()
                        ? attack.points().stream()
                                .map(p -> "{'position':" + point(p.position()) + ",'viewMs':" + (originMs + p.timeMs())
                                        + "}")
                                .collect(joining(",", "'path':[", "]"))
                        : "'viewMs':" + (originMs + first.timeMs()) + ",'start':" + point(first.position()) + ",'end':"
                                + point(attack.points().get(1).position()))
                + (attack.radius() == 0 ? "" : ",'radius':" + attack.radius() * units)
                + (attack.ignore().isEmpty()
                        ? ""
                        : attack.ignore().stream().sorted().collect(joining("','", ",'ignore':['", "']")))
                + (judged ? "" : ",'judge':false");
        List<Strike> result = judged ? hits : List.of(new Strike(0, 0, shooter, "head"));
        String claimed = ",'claimed':{"
                + result(result)
                        .toUpperCase(Locale.ROOT)
                        .replace("ACTOR", "actor")
                        .replace("HITBOX", "hitbox")
                        .replace("MORE", "more")
                + "}";
        String verdict = ",'receivedMs':" + (originMs + first.timeMs() + random.nextInt(20, 300))
                + ",'verdict':{'outcome':" + (result.isEmpty() ? "'miss'" : "'hit'," + result(result)) + "}";
        log("server", both + verdict + (layout == Layout.ONE_FILE ? claimed : "") + "}}");
        if (layout == Layout.FILE_FOR_EACH_CLIENT) {
            log("client" + shooter, both + claimed + "}}");
        }
    }

    private static String result(List<Strike> hits) {
        List<String> fields = hits.stream()
                .map(hit -> "'actor':'" + hit.actor() + "','hitbox':'" + hit.hitbox() + "'")
                .toList();
        return fields.size() < 2
                ? String.join("", fields)
                : fields.get(0) + fields.stream().skip(1).collect(joining("},{", ",'more':[{", "}]"));
    }

    /** Appends to the logs that earlier matches left there. */
    void write(Path folder) throws IOException {
        for (Map.Entry<String, StringBuilder> log : logs.entrySet()) {
            Files.writeString(
                    folder.resolve(log.getKey()),
                    log.getValue().toString().replace('\'', '"'),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
        for (Map.Entry<String, String> mesh : meshFiles.entrySet()) {
            Files.writeString(folder.resolve(mesh.getKey()), mesh.getValue());
        }
    }

    private String hitboxes(Walker walker, double stride) {
        List<Collider> colliders = walker.hitboxes(stride);
        return IntStream.range(0, colliders.size())
                .mapToObj(i -> "{'name':'" + Walker.HITBOXES.get(i) + "'," + shape(colliders.get(i)) + "}")
                .collect(joining(",", ",'hitboxes':[", "]"));
    }

    private String shape(Scenery scenery) {
        List<Xyz> vertices = scenery.vertices();
        if (vertices.isEmpty()) {
            return shape(scenery.colliders().get(0));
        }
        String placed = "'mesh':{'position':" + point(scenery.position()) + ",'rotation':"
                + rotation(scenery.rotation()) + ",'scale':" + point(scenery.scale());
        IntStream triangles = IntStream.range(0, vertices.size() - 2);
        if (random.nextBoolean()) {
            return placed
                    + vertices.stream().map(this::vector).collect(joining(",", ",'vertices':[", "]"))
                    + triangles
                            .mapToObj(i -> List.of(i, i + 1, i + 2).toString())
                            .collect(joining(",", ",'triangles':[", "]}"));
        }
        String file = match + "-" + scenery.name() + ".obj";
        meshFiles.put(
                file,
                vertices.stream()
                                .map(v -> "v " + v.x() + " " + v.y() + " " + v.z() + "\n")
                                .collect(joining())
                        + triangles
                                .mapToObj(i -> "f " + (i + 1) + " " + (i + 2) + " " + (i + 3) + "\n")
                                .collect(joining()));
        return placed + ",'file':'" + file + "'}";
    }

    private String shape(Collider collider) {
        if (collider instanceof Round round) {
            return (round.a().equals(round.b())
                            ? "'sphere':{'center':"
                            : "'capsule':{'b':" + point(round.b()) + ",'a':")
                    + point(round.a()) + ",'radius':" + round.radius() * units + "}";
        }
        Cuboid box = (Cuboid) collider;
        return "'box':{'center':" + point(box.center()) + ",'halfSize':" + point(box.half()) + ",'rotation':"
                + rotation(box.rotation()) + "}";
    }

    private String point(Xyz metres) {
        return vector(metres.times(units));
    }

    private String vector(Xyz v) {
        return components(v.x(), v.y(), v.z());
    }

    private String rotation(AxisAngle rotation) {
        Xyz v = rotation.axis().times(Math.sin(rotation.radians() / 2));
        return components(v.x(), v.y(), v.z(), Math.cos(rotation.radians() / 2));
    }

    private String components(double... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> (namedComponents ? "'" + "xyzw".charAt(i) + "':" : "") + values[i])
                .collect(joining(",", namedComponents ? "{" : "[", namedComponents ? "}" : "]"));
    }
}
