package dev.rewound.recorder;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one side made of a shot: a client's claim or a server's verdict. Immutable. */
public final class RecordedResult {
    public static final RecordedResult MISS = new RecordedResult("miss", List.of(), null);
    public static final RecordedResult BLOCKED = new RecordedResult("blocked", List.of(), null);

    record Hit(String actor, @Nullable String hitbox) {
        Map<String, @Nullable Object> fields() {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("actor", actor);
            if (hitbox != null) {
                fields.put("hitbox", hitbox);
            }
            return fields;
        }
    }

    private final String outcome;
    private final List<Hit> hits;
    private final @Nullable String reason;

    private RecordedResult(String outcome, List<Hit> hits, @Nullable String reason) {
        this.outcome = outcome;
        this.hits = hits;
        this.reason = reason;
    }

    public static RecordedResult hit(String actor, @Nullable String hitbox) {
        return MISS.thenHit(actor, hitbox);
    }

    public static RecordedResult rejected(String reason) {
        return new RecordedResult("rejected", List.of(), reason);
    }

    /** The judge's own verdict, as {@link dev.rewound.rewind.Judge} gives it: hits, a block or a miss. */
    public static RecordedResult of(Verdict verdict) {
        checkArgument(
                verdict.outcome() != Outcome.REJECTED && verdict.outcome() != Outcome.UNJUDGED,
                "The shot was not judged.");
        RecordedResult result = verdict.outcome() == Outcome.BLOCKED ? BLOCKED : MISS;
        for (Verdict hit : verdict.hits()) {
            result = result.thenHit(requireNonNull(hit.actor()), hit.hitbox());
        }
        return result;
    }

    /** This result with a further hit, for a bullet that goes through. */
    public RecordedResult thenHit(String actor, @Nullable String hitbox) {
        List<Hit> all = ImmutableList.<Hit>builder()
                .addAll(hits)
                .add(new Hit(actor, hitbox))
                .build();
        return new RecordedResult("hit", all, null);
    }

    List<Hit> hits() {
        return hits;
    }

    /** Its fields in the trace. A claim has no outcome. */
    Map<String, @Nullable Object> fields(boolean withOutcome) {
        Map<String, @Nullable Object> fields =
                hits.isEmpty() ? new LinkedHashMap<>() : hits.get(0).fields();
        if (hits.size() > 1) {
            fields.put("more", hits.stream().skip(1).map(Hit::fields).toList());
        }
        if (withOutcome) {
            fields.put("outcome", outcome);
            if (reason != null) {
                fields.put("reason", reason);
            }
        }
        return fields;
    }
}
