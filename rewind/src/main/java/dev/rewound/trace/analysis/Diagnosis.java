package dev.rewound.trace.analysis;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The cause of a trace's disputes.
 *
 * @param server what explains the server's verdicts; null if the trace has none that can be rewound
 * @param clients likewise for the clients' claims
 * @param sentences all of it in plain words; never empty
 */
public record Diagnosis(@Nullable Finding server, @Nullable Finding clients, List<String> sentences) {
    public static Diagnosis of(Trace trace) {
        Builder builder = new Builder();
        trace.shots().forEach(shot -> builder.add(trace, trace.review(shot)));
        return builder.build(trace);
    }

    /** How the server seems to rewind, where that explains the disputes. */
    public @Nullable Formula serverFormula() {
        return server == null ? null : server.formula();
    }

    /** Takes Rewound's review of each shot and keeps a bounded sample. It belongs to one thread, and may build more than once. */
    public static final class Builder {
        private static final int MOST_NAMED = 3;

        private final VerdictSample server = new VerdictSample(true);
        private final VerdictSample clients = new VerdictSample(false);
        private final Multiset<String> refusals = HashMultiset.create();
        private final Multiset<String> partsApart = HashMultiset.create();
        private double apartSum;
        private int unexplained;
        private int compared;

        public void add(Trace trace, Review review) {
            Shot shot = review.shot();
            Verdict refusal = shot.recorded() != null && shot.recorded().outcome() == Outcome.REJECTED
                    ? shot.recorded()
                    : review.verdict();
            compared += shot.claimed() != null || shot.recorded() != null ? 1 : 0;
            if (refusal.outcome() == Outcome.REJECTED) {
                if (review.disputed()) {
                    refusals.add(Words.reason(refusal.reason()));
                }
            } else if (trace.canRewind(shot) && !review.unjudged()) {
                server.add(review);
                clients.add(review);
            } else if (review.disputed() && (shot.seen() == null || shot.rewound() == null)) {
                unexplained++;
            }
            if (shot.seen() != null && shot.rewound() != null && review.disputed()) {
                ShotJudge judge = new ShotJudge(trace, shot);
                Difference most =
                        Difference.between(judge.targets(shot.seen()), judge.targets(shot.rewound()), judge.bullet());
                partsApart.add(most.distance() > 0 ? "the " + most.part() : "nothing");
                apartSum += most.distance();
            }
        }

        public Diagnosis build(Trace trace) {
            List<String> sentences = new ArrayList<>();
            Finding ofServer = finding(trace, server, sentences);
            Finding ofClients = finding(trace, clients, sentences);
            if (!partsApart.isEmpty()) {
                sentences.add("In " + Words.count(partsApart.size(), "disputed shot")
                        + " with both scenes, what differs most is " + commonest(partsApart) + ", by "
                        + Words.length(trace, apartSum / partsApart.size()) + " on average.");
            }
            if (!refusals.isEmpty()) {
                sentences.add("A refusal is behind " + Words.count(refusals.size(), "dispute") + ": "
                        + commonest(refusals) + ".");
            }
            if (unexplained > 0) {
                sentences.add(
                        "For " + Words.count(unexplained, "disputed shot")
                                + " there is only one side's scene; give the client's and the server's files together to compare them.");
            }
            if (sentences.isEmpty()) {
                sentences.add(
                        compared == 0
                                ? "No shot has a claim or a verdict to compare with Rewound's."
                                : "No shot is disputed.");
            }
            return new Diagnosis(ofServer, ofClients, List.copyOf(sentences));
        }

        private static @Nullable Finding finding(Trace trace, VerdictSample testimony, List<String> sentences) {
            if (testimony.total() == 0) {
                return null;
            }
            Finding finding = new CauseFinder(trace, testimony).finding();
            sentences.add(finding.sentence());
            return finding;
        }

        private static String commonest(Multiset<String> things) {
            String named = things.elementSet().stream()
                    .sorted(Comparator.<String>comparingInt(thing -> -things.count(thing))
                            .thenComparing(Comparator.naturalOrder()))
                    .limit(MOST_NAMED)
                    .map(thing -> things.elementSet().size() == 1
                            ? thing
                            : thing + " (" + Words.number(things.count(thing)) + ")")
                    .collect(Collectors.joining(", "));
            return things.elementSet().size() > MOST_NAMED ? named + " and others" : named;
        }
    }
}
