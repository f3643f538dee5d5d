package dev.rewound.trace.jsonl;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Actor;
import dev.rewound.trace.LoggedScene;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Sample;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Timing;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.TraceHeader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a trace as JSON Lines, with every digit, so that it reads back to the same verdicts. Timers are left out. */
public final class JsonlWriter {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private interface Body {
        void write() throws IOException;
    }

    private final JsonGenerator out;

    private JsonlWriter(JsonGenerator out) {
        this.out = out;
    }

    /** Leaves the stream open. */
    public static void write(Trace trace, OutputStream stream) throws IOException {
        try (JsonGenerator out = JSON.createGenerator(stream)) {
            new JsonlWriter(out.setRootValueSeparator(null)).trace(trace);
        }
    }

    private void trace(Trace trace) throws IOException {
        line(Key.HEADER, () -> header(trace.header()));
        for (Solid obstacle : trace.obstacles()) {
            line(Key.OBSTACLE, () -> solid(obstacle));
        }
        for (PoseTrack track : trace.tracks()) {
            line(Key.ACTOR, () -> actor(track.actor()));
        }
        for (PoseTrack track : trace.tracks()) {
            for (int i = 0; i < track.size(); i++) {
                Sample sample = track.sample(i);
                line(Key.POSE, () -> pose(track.actor(), sample));
            }
        }
        for (Shot shot : trace.shots()) {
            line(Key.SHOT, () -> shot(shot));
        }
        for (TraceEvent event : trace.events()) {
            if (event instanceof TraceEvent.Kill kill) {
                line(Key.RW_KILL, () -> kill(kill));
            }
        }
    }

    private void header(TraceHeader header) throws IOException {
        number(Key.VERSION, (double) EntryParser.VERSION);
        text(Key.GAME, header.game());
        text(Key.UP, header.zUp() ? "Z" : "Y");
        flag(Key.LEFT_HANDED, header.leftHanded());
        number(Key.UNITS_PER_METER, header.unitsPerMeter());
        number(Key.MAX_REWIND_MS, header.maxRewindMs());
        number(Key.INTERPOLATION_MS, header.interpolationMs());
        number(Key.SNAPSHOT_MS, header.snapshotMs() > 0 ? header.snapshotMs() : null);
        number(Key.SNAPSHOT_ORIGIN_MS, header.snapshotOriginMs());
        text(Key.RW_MAP, header.map());
        text(Key.RW_RULE, header.rule() == null ? null : header.rule().label());
    }

    private void actor(Actor actor) throws IOException {
        text(Key.ID, actor.id());
        text(Key.NAME, actor.name());
        text(Key.RW_SKIN, actor.skin());
        flag(Key.COVER, actor.cover());
        hitboxes(() -> solids(null, actor.hitboxes()));
    }

    private void pose(Actor actor, Sample sample) throws IOException {
        number(Key.TIME_MS, sample.timeMs());
        text(Key.ACTOR, actor.id());
        flag(Key.ABSENT, sample.position() == null);
        flag(Key.TELEPORTED, sample.teleported());
        vector(Key.POSITION, sample.position());
        rotation(sample.rotation());
        number(Key.RW_PITCH, sample.pitch());
        number(Key.RW_HEALTH, sample.health() == Sample.NO_HEALTH ? null : (double) sample.health());
        List<Solid> hitboxes = sample.hitboxes();
        if (hitboxes != null && !hitboxes.equals(actor.hitboxes())) {
            hitboxes(() -> solids(null, hitboxes));
        }
    }

    private void shot(Shot shot) throws IOException {
        text(Key.ID, shot.id());
        text(Key.SHOOTER, shot.shooter());
        vector(Key.START, shot.start());
        vector(Key.END, shot.end());
        timing(shot.timing());
        result(Key.CLAIMED, shot.claimed());
        result(Key.VERDICT, shot.recorded());
        number(Key.BLOCKED_AT, shot.blockedAt());
        text(Key.WEAPON, shot.weapon());
        text(Key.GROUP, shot.group());
        sight(Key.SEEN, shot.seen());
        sight(Key.REWOUND, shot.rewound());
    }

    private void timing(Timing timing) throws IOException {
        number(Key.RECEIVED_MS, timing.receivedMs());
        number(Key.NEWEST_MS, timing.newestMs());
        Moment view = timing.view();
        if (view != null) {
            number(Key.VIEW_MS, view.timeMs());
            if (view.fromMs() != view.toMs()) {
                number(Key.VIEW_FROM_MS, view.fromMs());
                number(Key.VIEW_TO_MS, view.toMs());
            }
        }
        number(Key.FIRED_MS, timing.firedMs());
        number(Key.PING_MS, timing.pingMs());
        number(Key.INTERPOLATION_MS, timing.interpolationMs());
    }

    private void result(Key key, @Nullable Verdict verdict) throws IOException {
        if (verdict != null) {
            object(key, () -> {
                text(Key.OUTCOME, key == Key.VERDICT ? verdict.outcome().label() : null);
                text(Key.ACTOR, verdict.actor());
                text(Key.HITBOX, verdict.hitbox());
                text(Key.REASON, verdict.reason());
            });
        }
    }

    private void sight(Key key, @Nullable LoggedScene sight) throws IOException {
        if (sight != null) {
            object(key, () -> {
                vector(Key.START, sight.start());
                vector(Key.END, sight.end());
                hitboxes(() -> {
                    for (Figure figure : sight.figures()) {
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

    private void hitboxes(Body elements) throws IOException {
        out.writeArrayFieldStart(Key.HITBOXES.toString());
        elements.write();
        out.writeEndArray();
    }

    private void solids(@Nullable String actor, List<Solid> solids) throws IOException {
        for (Solid solid : solids) {
            out.writeStartObject();
            text(Key.ACTOR, actor);
            solid(solid);
            out.writeEndObject();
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

    private void line(Key key, Body body) throws IOException {
        out.writeStartObject();
        object(key, body);
        out.writeEndObject();
        out.writeRaw('\n');
    }

    private void object(Key key, Body body) throws IOException {
        out.writeObjectFieldStart(key.toString());
        body.write();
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
        out.writeArrayFieldStart(key.toString());
        for (double value : values) {
            number(value);
        }
        out.writeEndArray();
    }
}
