package dev.rewound.trace.jsonl;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.RecordText.OwnField;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Timing;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a trace as JSON Lines, with every digit, so that it reads back to the same verdicts. Timers are left out. */
public final class JsonlWriter {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    /** A larger mesh is written as several obstacles of one name, so that each line stays short. */
    private static final int TRIANGLES_PER_LINE = 2000;

    private interface Body {
        void write() throws IOException;
    }

    private final JsonGenerator out;

    /** The game's own fields of the record that is being written. */
    private List<OwnField> ownFields = List.of();

    private JsonlWriter(JsonGenerator out) {
        this.out = out;
    }

    /** Writes each shot as it is amended by the operator for its match's index. Leaves the stream open. */
    public static void write(Playtest playtest, IntFunction<UnaryOperator<Shot>> amending, OutputStream stream)
            throws IOException {
        try (JsonGenerator out = JSON.createGenerator(stream)) {
            JsonlWriter writer = new JsonlWriter(out.setRootValueSeparator(null));
            Set<String> ids = playtest.matches().stream()
                    .map(match -> match.header().match())
                    .filter(Objects::nonNull)
                    .collect(Collectors.toCollection(HashSet::new));
            int number = 0;
            for (int i = 0; i < playtest.matches().size(); i++) {
                Trace match = playtest.matches().get(i);
                String id = match.header().match();
                // Matches that share a file need ids to stay apart.
                while (id == null && playtest.matches().size() > 1) {
                    String next = "match-" + ++number;
                    id = ids.add(next) ? next : null;
                }
                writer.match(match, id, amending.apply(i));
            }
        }
    }

    /** One shot's lines, as an export has them. */
    public static String lines(Shot shot) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            new JsonlWriter(out.setRootValueSeparator(null)).shot(shot);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private void match(Trace trace, @Nullable String id, UnaryOperator<Shot> amend) throws IOException {
        line(Key.HEADER, trace.header().text(), () -> header(trace.header(), id));
        for (Solid obstacle : trace.obstacles()) {
            if (obstacle.shape() instanceof Mesh mesh) {
                for (int first = 0; first < mesh.triangleCount(); first += TRIANGLES_PER_LINE) {
                    int from = first;
                    line(Key.OBSTACLE, trace.textOf(obstacle), () -> mesh(obstacle.name(), mesh, from));
                }
            } else {
                line(Key.OBSTACLE, trace.textOf(obstacle), () -> solid(obstacle));
            }
        }
        for (PoseTrack track : trace.tracks()) {
            line(Key.ACTOR, track.actor().text(), () -> actor(track.actor()));
        }
        for (PoseTrack track : trace.tracks()) {
            for (int i = 0; i < track.size(); i++) {
                Sample sample = track.sample(i);
                line(Key.POSE, sample.text(), () -> pose(track.actor(), sample));
            }
        }
        for (Shot shot : trace.shots()) {
            shot(amend.apply(shot));
        }
        for (TraceEvent event : trace.events()) {
            if (event instanceof TraceEvent.Kill kill) {
                line(Key.RW_KILL, RecordText.NONE, () -> kill(kill));
            }
        }
        for (String record : trace.otherRecords()) {
            out.writeRaw(record + "\n");
        }
    }

    private void mesh(String name, Mesh mesh, int first) throws IOException {
        text(Key.NAME, name);
        object(Key.MESH, () -> {
            Map<Integer, Integer> renumbered = new LinkedHashMap<>();
            list(Key.TRIANGLES, () -> {
                int[] corners = new int[3];
                for (int i = first; i < Math.min(mesh.triangleCount(), first + TRIANGLES_PER_LINE); i++) {
                    for (int corner = 0; corner < 3; corner++) {
                        corners[corner] =
                                renumbered.computeIfAbsent(mesh.corner(i, corner), vertex -> renumbered.size());
                    }
                    out.writeArray(corners, 0, 3);
                }
            });
            list(Key.VERTICES, () -> {
                for (int index : renumbered.keySet()) {
                    Vec3 vertex = mesh.vertex(index);
                    numbers(vertex.x(), vertex.y(), vertex.z());
                }
            });
        });
    }

    private void header(TraceHeader header, @Nullable String match) throws IOException {
        number(Key.VERSION, (double) EntryParser.VERSION);
        text(Key.GAME, header.game());
        text(Key.UP, header.zUp() ? "Z" : "Y");
        flag(Key.LEFT_HANDED, header.leftHanded());
        number(Key.UNITS_PER_METER, header.unitsPerMeter());
        number(Key.MAX_REWIND_MS, header.maxRewindMs());
        number(Key.INTERPOLATION_MS, header.interpolationMs());
        number(Key.SNAPSHOT_MS, header.snapshotMs() > 0 ? header.snapshotMs() : null);
        number(Key.SNAPSHOT_ORIGIN_MS, header.snapshotOriginMs());
        text(Key.MATCH, match);
        text(
                Key.TEAMMATES,
                header.teammates() == Contact.HIT ? null : header.teammates().label());
        text(Key.RW_MAP, header.map());
        text(Key.RW_RULE, header.rule() == null ? null : header.rule().label());
    }

    private void actor(Actor actor) throws IOException {
        text(Key.ID, actor.id());
        text(Key.NAME, actor.name());
        text(Key.TEAM, actor.team());
        text(Key.RW_SKIN, actor.skin());
        flag(Key.COVER, actor.cover());
        list(Key.HITBOXES, () -> solids(null, actor.hitboxes()));
    }

    private void pose(Actor actor, Sample sample) throws IOException {
        number(Key.TIME_MS, sample.timeMs());
        text(Key.ACTOR, actor.id());
        flag(Key.ABSENT, sample.position() == null);
        flag(Key.TELEPORTED, sample.teleported());
        vector(Key.POSITION, sample.position());
        rotation(sample.rotation());
        vector(Key.SCALE, sample.scale().equals(Vec3.ONE) ? null : sample.scale());
        number(Key.RW_PITCH, sample.pitch());
        number(Key.RW_HEALTH, sample.health() == Sample.NO_HEALTH ? null : (double) sample.health());
        List<Solid> hitboxes = sample.hitboxes();
        if (hitboxes != null
                && (!hitboxes.equals(actor.hitboxes()) || !sample.text().isEmpty())) {
            list(Key.HITBOXES, () -> solids(null, hitboxes));
        }
    }

    /** The client's ray, and its own fields where the server has the same ones, go on a second line. */
    private void shot(Shot shot) throws IOException {
        Set<List<String>> names = new HashSet<>();
        Map<Boolean, List<OwnField>> firsts = shot.text().fields().stream()
                .collect(Collectors.partitioningBy(field -> names.add(List.of(field.parent(), field.name()))));
        List<OwnField> repeated = requireNonNull(firsts.get(false));
        Shot.ClientRay client = shot.clientRay();
        boolean twoLines = client != null || !repeated.isEmpty();
        // A scene takes its path from its own line, and a path sets that line's view.
        boolean seenApart = client != null && client.trajectory() != null;
        line(Key.SHOT, new RecordText(requireNonNull(firsts.get(true)), List.of()), () -> {
            text(Key.ID, shot.id());
            text(Key.SHOOTER, shot.shooter());
            trajectory(shot.start(), shot.end(), shot.path());
            timing(shot.timing(), shot.path().isEmpty());
            result(Key.CLAIMED, shot.claimed());
            result(Key.VERDICT, shot.recorded());
            number(Key.BLOCKED_AT, shot.blockedAt());
            text(Key.WEAPON, shot.weapon());
            text(Key.GROUP, shot.group());
            number(Key.RADIUS, shot.radius() == 0 ? null : shot.radius());
            ignore(shot.ignore());
            if (!shot.judged()) {
                out.writeBooleanField(Key.JUDGE.toString(), false);
            }
            text(Key.BOOKMARK, shot.bookmark());
            scene(Key.SEEN, seenApart ? null : shot.seen());
            scene(Key.REWOUND, shot.rewound());
        });
        Moment view = shot.timing().view();
        boolean otherView = view != null
                && !shot.path().isEmpty()
                && view.timeMs() != shot.path().get(0).viewMs();
        if (twoLines || otherView) {
            List<OwnField> inScene = shot.text().fields().stream()
                    .filter(field -> seenApart && field.parent().startsWith("/shot/seen"))
                    .toList();
            line(
                    Key.SHOT,
                    new RecordText(
                            Stream.concat(repeated.stream(), inScene.stream()).toList(), List.of()),
                    () -> {
                        text(Key.ID, shot.id());
                        text(Key.SHOOTER, shot.shooter());
                        Trajectory own = client == null ? null : client.trajectory();
                        if (own != null) {
                            trajectory(own.start(), own.end(), own.path());
                        }
                        view(own != null && own.isPath() ? null : view);
                        number(Key.BLOCKED_AT, client == null ? null : client.blockedAt());
                        scene(Key.SEEN, seenApart ? shot.seen() : null);
                    });
        }
    }

    private void trajectory(@Nullable Vec3 start, @Nullable Vec3 end, List<Waypoint> path) throws IOException {
        if (path.isEmpty()) {
            vector(Key.START, start);
            vector(Key.END, end);
            return;
        }
        list(Key.PATH, () -> {
            for (Waypoint point : path) {
                object(() -> {
                    vector(Key.POSITION, point.position());
                    number(Key.VIEW_MS, point.viewMs());
                });
            }
        });
    }

    private void ignore(Set<String> names) throws IOException {
        if (!names.isEmpty()) {
            out.writeFieldName(Key.IGNORE.toString());
            out.writeArray(names.toArray(String[]::new), 0, names.size());
        }
    }

    private void timing(Timing timing, boolean withView) throws IOException {
        number(Key.RECEIVED_MS, timing.receivedMs());
        number(Key.NEWEST_MS, timing.newestMs());
        view(withView ? timing.view() : null);
        number(Key.FIRED_MS, timing.firedMs());
        number(Key.PING_MS, timing.pingMs());
        number(Key.INTERPOLATION_MS, timing.interpolationMs());
    }

    private void view(@Nullable Moment view) throws IOException {
        if (view != null) {
            number(Key.VIEW_MS, view.timeMs());
            if (view.fromMs() != view.toMs()) {
                number(Key.VIEW_FROM_MS, view.fromMs());
                number(Key.VIEW_TO_MS, view.toMs());
            }
        }
    }

    private void result(Key key, @Nullable Verdict verdict) throws IOException {
        if (verdict != null) {
            object(key, () -> {
                text(Key.OUTCOME, key == Key.VERDICT ? verdict.outcome().label() : null);
                text(Key.ACTOR, verdict.actor());
                text(Key.HITBOX, verdict.hitbox());
                text(Key.REASON, verdict.reason());
                if (!verdict.more().isEmpty()) {
                    list(Key.MORE, () -> {
                        for (Verdict hit : verdict.more()) {
                            object(() -> {
                                text(Key.ACTOR, hit.actor());
                                text(Key.HITBOX, hit.hitbox());
                            });
                        }
                    });
                }
            });
        }
    }

    private void scene(Key key, @Nullable LoggedScene scene) throws IOException {
        if (scene != null) {
            object(key, () -> {
                vector(Key.START, scene.start());
                vector(Key.END, scene.end());
                list(Key.HITBOXES, () -> {
                    for (Figure figure : scene.figures()) {
                        solids(figure.actor(), figure.hitboxes());
                    }
                });
            });
        }
    }

    private void kill(TraceEvent.Kill kill) throws IOException {
        number(Key.TIME_MS, kill.timeMs());
        text(Key.SHOOTER, kill.killer());
        text(Key.ACTOR, kill.victim());
        text(Key.HITBOX, kill.hitbox());
    }

    private void list(Key key, Body elements) throws IOException {
        out.writeArrayFieldStart(key.toString());
        elements.write();
        out.writeEndArray();
    }

    private void solids(@Nullable String actor, List<Solid> solids) throws IOException {
        for (Solid solid : solids) {
            object(() -> {
                text(Key.ACTOR, actor);
                solid(solid);
            });
        }
    }

    private void solid(Solid solid) throws IOException {
        text(Key.NAME, solid.name());
        if (solid.shape() instanceof Sphere sphere) {
            object(Key.SPHERE, () -> {
                vector(Key.CENTER, sphere.center());
                number(Key.RADIUS, sphere.radius());
            });
        } else if (solid.shape() instanceof Capsule capsule) {
            object(Key.CAPSULE, () -> {
                vector(Key.A, capsule.a());
                vector(Key.B, capsule.b());
                number(Key.RADIUS, capsule.radius());
            });
        } else if (solid.shape() instanceof Box box) {
            object(Key.BOX, () -> {
                vector(Key.CENTER, box.center());
                vector(Key.HALF_SIZE, box.halfSize());
                rotation(box.rotation());
            });
        }
    }

    private void line(Key key, RecordText text, Body body) throws IOException {
        ownFields = text.fields();
        object(() -> object(key, body));
        out.writeRaw('\n');
    }

    private void object(Key key, Body body) throws IOException {
        out.writeFieldName(key.toString());
        object(body);
    }

    private void object(Body body) throws IOException {
        out.writeStartObject();
        body.write();
        if (!ownFields.isEmpty()) {
            String here = OwnFields.pointer(out.getOutputContext());
            Set<String> written = new HashSet<>();
            for (OwnField field : ownFields) {
                if (field.parent().equals(here) && written.add(field.name())) {
                    out.writeFieldName(field.name());
                    out.writeRawValue(field.json());
                }
            }
        }
        out.writeEndObject();
    }

    private void text(Key key, @Nullable String text) throws IOException {
        if (text != null) {
            out.writeStringField(key.toString(), text);
        }
    }

    private void flag(Key key, boolean flag) throws IOException {
        if (flag) {
            out.writeBooleanField(key.toString(), true);
        }
    }

    /** Infinity and NaN stand for "none" in the model, and are left out. */
    private void number(Key key, @Nullable Double value) throws IOException {
        if (value != null && Double.isFinite(value)) {
            out.writeFieldName(key.toString());
            number(value);
        }
    }

    private void number(double value) throws IOException {
        if (value == (long) value) {
            out.writeNumber((long) value);
        } else {
            out.writeNumber(value);
        }
    }

    private void vector(Key key, @Nullable Vec3 v) throws IOException {
        if (v != null) {
            numbers(key, v.x(), v.y(), v.z());
        }
    }

    private void rotation(Quat q) throws IOException {
        if (!q.equals(Quat.IDENTITY)) {
            numbers(Key.ROTATION, q.x(), q.y(), q.z(), q.w());
        }
    }

    private void numbers(Key key, double... values) throws IOException {
        out.writeFieldName(key.toString());
        numbers(values);
    }

    private void numbers(double... values) throws IOException {
        out.writeStartArray();
        for (double value : values) {
            number(value);
        }
        out.writeEndArray();
    }
}
