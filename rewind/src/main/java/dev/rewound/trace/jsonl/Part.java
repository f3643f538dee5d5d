package dev.rewound.trace.jsonl;

import static java.util.Objects.requireNonNull;

import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Shot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A header and the records that follow it: a whole match, or one side's share of one. On the thread that reads it. */
final class Part {
    /** A record, its text and its line. */
    record Located<T>(T record, RecordText text, SourceLine place) {}

    /** The first field to name an actor. */
    record Mention(SourceLine place, String field) {}

    final JsonlSource source;
    final TraceBuilder builder;
    final List<Located<Entry.OfObstacle>> obstacles = new ArrayList<>();
    final Map<String, Located<Actor>> actors = new LinkedHashMap<>();

    /** Actors that were named before this part declared them. */
    final Map<String, Mention> posed = new LinkedHashMap<>();

    final Map<String, Mention> inShots = new LinkedHashMap<>();

    private @Nullable Located<Map<Key, Object>> header;
    private long records;

    Part(JsonlSource source, TraceBuilder builder) {
        this.source = source;
        this.builder = builder;
    }

    /** It must have been read. */
    Located<Map<Key, Object>> header() {
        return requireNonNull(header);
    }

    @Nullable
    String match() {
        return (String) header().record().get(Key.MATCH);
    }

    /** How many lines it has taken. */
    long records() {
        return records;
    }

    void add(Entry entry, RecordText text, int line) throws TraceFormatException {
        records++;
        if (entry instanceof Entry.OfPose pose) {
            mention(posed, pose.actor(), line, "pose.actor");
            builder.pose(
                    pose.actor(), text.isEmpty() ? pose.sample() : pose.sample().withText(text));
        } else if (entry instanceof Entry.OfShot shot) {
            add(text.isEmpty() ? shot.shot() : shot.shot().withText(text), line);
        } else if (entry instanceof Entry.OfActor actor) {
            declare(actors, new Located<>(actor.actor().withText(text), text, source.place(line)));
        } else if (entry instanceof Entry.OfObstacle obstacle) {
            obstacles.add(new Located<>(obstacle, text, source.place(line)));
        } else if (entry instanceof Entry.OfKill kill) {
            builder.event(kill.kill());
        } else if (entry instanceof Entry.OfHeader fields) {
            header = new Located<>(fields.fields(), text, source.place(line));
        } else {
            text.lines().forEach(builder::otherRecord);
        }
    }

    /** An actor may be declared again, as by a client, with the same hitboxes or none. */
    static void declare(Map<String, Located<Actor>> actors, Located<Actor> declaration) throws TraceFormatException {
        Actor later = declaration.record();
        Located<Actor> first = actors.putIfAbsent(later.id(), declaration);
        if (first == null) {
            return;
        }
        Actor earlier = first.record();
        boolean bothShaped = !earlier.hitboxes().isEmpty() && !later.hitboxes().isEmpty();
        if (bothShaped && (!earlier.hitboxes().equals(later.hitboxes()) || earlier.cover() != later.cover())) {
            throw declaration
                    .place()
                    .fault("actor.id " + Values.quoted(later.id())
                            + " was already declared with other hitboxes; hitboxes that change belong in its poses");
        }
        if (earlier.team() != null && later.team() != null && !earlier.team().equals(later.team())) {
            throw declaration
                    .place()
                    .fault(
                            "actor.id " + Values.quoted(later.id())
                                    + " was already declared with another team; give it a new id as it changes sides, or list teammates in each shot's ignore");
        }
        Actor both = new Actor(
                earlier.id(),
                earlier.name().equals(earlier.id()) ? later.name() : earlier.name(),
                earlier.skin() != null ? earlier.skin() : later.skin(),
                earlier.hitboxes().isEmpty() ? later.hitboxes() : earlier.hitboxes(),
                earlier.cover() || later.cover(),
                earlier.team() != null ? earlier.team() : later.team(),
                earlier.text().plus(later.text()));
        actors.put(later.id(), new Located<>(both, both.text(), first.place()));
    }

    private void add(Shot shot, int line) throws TraceFormatException {
        try {
            builder.shot(shot, line);
        } catch (TraceBuilder.IdClash clash) {
            throw fault(clash, "");
        }
        if (!shot.hasScene()) {
            mention(inShots, shot.shooter(), line, "shot.shooter");
            mention(inShots, shot.claimed() == null ? null : shot.claimed().actor(), line, "shot.claimed.actor");
            mention(inShots, shot.recorded() == null ? null : shot.recorded().actor(), line, "shot.verdict.actor");
        }
    }

    TraceFormatException fault(TraceBuilder.IdClash clash, String advice) {
        return source.place(clash.line).fault("shot.id " + Values.quoted(clash.id) + " " + clash.getMessage() + advice);
    }

    private void mention(Map<String, Mention> mentions, @Nullable String actor, int line, String field) {
        if (actor != null && !actors.containsKey(actor) && !mentions.containsKey(actor)) {
            mentions.put(actor, new Mention(source.place(line), field));
        }
    }
}
