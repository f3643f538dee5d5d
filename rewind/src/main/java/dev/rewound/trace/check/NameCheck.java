package dev.rewound.trace.check;

import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.Review;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices when the client, the server and the poses call the same actors or hitboxes by different names. */
final class NameCheck {
    private static final int FEWEST_HITS = 5;

    private final Names actors = new Names("actor ids", "the client", "the server");
    private final Names hitboxes = new Names("hitbox names", "the client", "the server");
    private final Names posedHitboxes = new Names("hitbox names", "a result", "the hitbox there");

    /** The names that two sources gave to the same hits, until they use one in common. */
    private static final class Names {
        private final String what;
        private final String one;
        private final String other;
        private final Set<String> ones = new HashSet<>();
        private final Set<String> others = new HashSet<>();
        private String example = "";
        private int hits;
        private boolean joined;

        Names(String what, String one, String other) {
            this.what = what;
            this.one = one;
            this.other = other;
        }

        void add(@Nullable String a, @Nullable String b, boolean ignoreCase) {
            if (joined || a == null || b == null) {
                return;
            }
            if (hits++ == 0) {
                example = one + " has \"" + UserText.isolated(a) + "\" where " + other + " has \""
                        + UserText.isolated(b) + '"';
            }
            String mine = ignoreCase ? a.toLowerCase(Locale.ROOT) : a;
            String theirs = ignoreCase ? b.toLowerCase(Locale.ROOT) : b;
            ones.add(mine);
            others.add(theirs);
            joined = others.contains(mine) || ones.contains(theirs);
        }

        Stream<String> warning() {
            return joined || hits < FEWEST_HITS
                    ? Stream.empty()
                    : Stream.of("The " + what + " do not join: " + example
                            + ", and they never use the same one. Log the same " + what + " everywhere.");
        }
    }

    void add(Review review) {
        Verdict client = review.client();
        Verdict server = review.server();
        if (client != null && server != null) {
            actors.add(client.actor(), server.actor(), false);
            hitboxes.add(client.hitbox(), server.hitbox(), true);
        }
        Verdict reported = review.shot().recorded() != null
                ? review.shot().recorded()
                : review.shot().claimed();
        if (reported != null) {
            posedHitboxes.add(reported.hitbox(), review.verdict().hitbox(), true);
        }
    }

    List<String> warnings() {
        return Stream.concat(
                        actors.warning(),
                        Stream.concat(hitboxes.warning(), posedHitboxes.warning())
                                .limit(1))
                .toList();
    }
}
