package dev.rewound.trace.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Contact;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.jsonl.Key;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.record.Shot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
import org.jspecify.annotations.Nullable;

/** Writes a trace as JSON Lines, with every digit, so that it reads back to the same verdicts. Timers are left out. */
public final class JsonlWriter {
    /** A larger mesh is written as several obstacles of one name, so that each line stays short. */
    private static final int TRIANGLES_PER_LINE = 2000;

    private final FieldWriter out;

    private JsonlWriter(FieldWriter out) {
        this.out = out;
    }

    /** Writes each shot as it is amended by the operator for its match's index. Leaves the stream open. */
    public static void write(Playtest playtest, IntFunction<UnaryOperator<Shot>> amending, OutputStream stream)
            throws IOException {
        try (FieldWriter out = new FieldWriter(stream)) {
            JsonlWriter writer = new JsonlWriter(out);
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
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (FieldWriter out = new FieldWriter(text)) {
            new ShotWriter(out).shot(shot);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString(UTF_8);
    }

    private void match(Trace trace, @Nullable String id, UnaryOperator<Shot> amend) throws IOException {
        out.line(Key.HEADER, trace.header().text(), () -> header(trace.header(), id));
        for (Solid obstacle : trace.obstacles()) {
            if (obstacle.shape() instanceof Mesh mesh) {
                for (int first = 0; first < mesh.triangleCount(); first += TRIANGLES_PER_LINE) {
                    int from = first;
                    out.line(Key.OBSTACLE, trace.textOf(obstacle), () -> mesh(obstacle.name(), mesh, from));
                }
            } else {
                out.line(Key.OBSTACLE, trace.textOf(obstacle), () -> out.solid(obstacle));
            }
        }
        for (PoseTrack track : trace.tracks()) {
            out.line(Key.ACTOR, track.actor().text(), () -> actor(track.actor()));
        }
        for (PoseTrack track : trace.tracks()) {
            for (int i = 0; i < track.size(); i++) {
                Sample sample = track.sample(i);
                out.line(Key.POSE, sample.text(), () -> pose(track.actor(), sample));
            }
        }
        for (Shot shot : trace.shots()) {
            new ShotWriter(out).shot(amend.apply(shot));
        }
        for (TraceEvent event : trace.events()) {
            if (event instanceof TraceEvent.Kill kill) {
                out.line(Key.RW_KILL, RecordText.NONE, () -> kill(kill));
            }
        }
        for (String record : trace.otherRecords()) {
            out.rawLine(record);
        }
    }

    private void mesh(String name, Mesh mesh, int first) throws IOException {
        out.text(Key.NAME, name);
        out.object(Key.MESH, () -> {
            Map<Integer, Integer> renumbered = new LinkedHashMap<>();
            out.list(Key.TRIANGLES, () -> {
                double[] corners = new double[3];
                for (int i = first; i < Math.min(mesh.triangleCount(), first + TRIANGLES_PER_LINE); i++) {
                    for (int corner = 0; corner < 3; corner++) {
                        corners[corner] =
                                renumbered.computeIfAbsent(mesh.corner(i, corner), vertex -> renumbered.size());
                    }
                    out.numbers(corners);
                }
            });
            out.list(Key.VERTICES, () -> {
                for (int index : renumbered.keySet()) {
                    Vec3 vertex = mesh.vertex(index);
                    out.numbers(vertex.x(), vertex.y(), vertex.z());
                }
            });
        });
    }

    private void header(TraceHeader header, @Nullable String match) throws IOException {
        out.number(Key.VERSION, (double) TraceHeader.VERSION);
        out.text(Key.GAME, header.game());
        out.text(Key.UP, header.zUp() ? "Z" : "Y");
        out.flag(Key.LEFT_HANDED, header.leftHanded(), false);
        out.number(Key.UNITS_PER_METER, header.unitsPerMeter());
        out.number(Key.MAX_REWIND_MS, header.maxRewindMs());
        out.number(Key.INTERPOLATION_MS, header.interpolationMs());
        out.number(Key.SNAPSHOT_MS, header.snapshotMs() > 0 ? header.snapshotMs() : null);
        out.number(Key.SNAPSHOT_ORIGIN_MS, header.snapshotOriginMs());
        out.text(Key.MATCH, match);
        out.text(
                Key.TEAMMATES,
                header.teammates() == Contact.HIT ? null : header.teammates().label());
        out.text(Key.RW_MAP, header.map());
        out.text(Key.RW_RULE, header.rule() == null ? null : header.rule().label());
    }

    private void actor(Actor actor) throws IOException {
        out.text(Key.ID, actor.id());
        out.text(Key.NAME, actor.name());
        out.text(Key.TEAM, actor.team());
        out.text(Key.RW_SKIN, actor.skin());
        out.flag(Key.COVER, actor.cover(), false);
        out.list(Key.HITBOXES, () -> out.solids(null, actor.hitboxes()));
    }

    private void pose(Actor actor, Sample sample) throws IOException {
        out.number(Key.TIME_MS, sample.timeMs());
        out.text(Key.ACTOR, actor.id());
        out.flag(Key.ABSENT, sample.position() == null, false);
        out.flag(Key.TELEPORTED, sample.teleported(), false);
        out.vector(Key.POSITION, sample.position());
        out.rotation(sample.rotation());
        out.vector(Key.SCALE, sample.scale().equals(Vec3.ONE) ? null : sample.scale());
        out.number(Key.RW_PITCH, sample.pitch());
        out.number(Key.RW_HEALTH, sample.health() == Sample.NO_HEALTH ? null : (double) sample.health());
        List<Solid> hitboxes = sample.hitboxes();
        if (hitboxes != null
                && (!hitboxes.equals(actor.hitboxes()) || !sample.text().isEmpty())) {
            out.list(Key.HITBOXES, () -> out.solids(null, hitboxes));
        }
    }

    private void kill(TraceEvent.Kill kill) throws IOException {
        out.number(Key.TIME_MS, kill.timeMs());
        out.text(Key.SHOOTER, kill.killer());
        out.text(Key.ACTOR, kill.victim());
        out.text(Key.HITBOX, kill.hitbox());
    }
}
