package dev.rewound.diagnosis.finding;

import dev.rewound.text.UserText;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words that the sentences of several findings share. */
public final class Phrases {
    private static final int MOST_NAMED = 6;

    private Phrases() {}

    public static String subject(Side side) {
        return side == Side.SERVER ? "The server" : "The client";
    }

    /** As in "a, b and c", or "a, b, c and 9 others". */
    public static String list(List<String> items) {
        List<String> named = new ArrayList<>(items.subList(0, Math.min(items.size(), MOST_NAMED)));
        if (items.size() > MOST_NAMED) {
            named.add(Words.count(items.size() - MOST_NAMED, "other"));
        }
        int last = named.size() - 1;
        return last < 1
                ? String.join("", named)
                : String.join(", ", named.subList(0, last)) + " and " + named.get(last);
    }

    /** Ids of one kind as a reader knows them: actors by their names. */
    private static String names(Trace trace, Limit.Kind kind, List<String> ids) {
        boolean actors = kind == Limit.Kind.SHOOTER || kind == Limit.Kind.TARGET;
        return list(ids.stream()
                .map(id -> actors ? Words.actor(trace, id) : UserText.isolated(id))
                .toList());
    }

    /** Empty for no limit; else as in " for the railgun". A time in the limit runs from the start of the match. */
    public static String scope(Trace trace, @Nullable Limit limit) {
        if (limit == null) {
            return "";
        }
        String names = names(trace, limit.kind(), limit.ids());
        String seconds = String.format(Locale.ROOT, "%,.1f s", limit.timeMs() / 1000);
        boolean one = limit.ids().size() == 1;
        return switch (limit.kind()) {
            case WEAPON -> " for the " + names;
            case SHOOTER -> " for shots by " + names;
            case TARGET -> " for shots at " + names;
            case HITBOX -> " for the " + (one ? "hitbox " : "hitboxes ") + names;
            case MATCH -> " in the " + (one ? "match " : "matches ") + names;
            case AFTER -> " after the first " + seconds;
            case BEFORE -> " in the first " + seconds;
        };
    }

    /** The sentences that are not empty, as one paragraph. */
    public static String paragraph(String... sentences) {
        return Arrays.stream(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }
}
