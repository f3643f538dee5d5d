package dev.rewound.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.analysis.Diagnosis;
import dev.rewound.trace.analysis.RuleScore;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The report for people: a short summary, the diagnosis and the worst shots. */
public final class TextReport implements Printer {
    private static final int WIDTH = 100;
    private static final int MOST_PLAYERS = 3;

    private record Worst(Trace match, Review review) {}

    /** What is kept of one match. */
    private record Tally(Summary.Builder summary, Diagnosis.Builder diagnosis) {}

    private final Rule rule;
    private final OutputStream out;
    private final Summary.Builder summary = new Summary.Builder();
    private final Map<Trace, Tally> matches = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();

    public TextReport(Playtest playtest, Rule rule, OutputStream out) {
        this.rule = rule;
        this.out = out;
        playtest.matches()
                .forEach(match -> matches.put(
                        match,
                        new Tally(
                                playtest.matches().size() == 1 ? summary : new Summary.Builder(),
                                new Diagnosis.Builder())));
    }

    @Override
    public void add(Trace match, List<Review> reviews) {
        Tally tally = requireNonNull(matches.get(match));
        for (Review review : reviews) {
            summary.add(review);
            if (matches.size() > 1) {
                tally.summary().add(review);
            }
            tally.diagnosis().add(match, rule == Rule.EXACT ? review : match.review(review.shot()));
        }
    }

    @Override
    public void finish(Summary.Count count, List<String> warnings) throws IOException {
        Map<Trace, Summary> each = Maps.toMap(
                matches.keySet(),
                match -> requireNonNull(matches.get(match)).summary().build());
        Map<Trace, Diagnosis> causes = Maps.toMap(
                matches.keySet(),
                match -> requireNonNull(matches.get(match)).diagnosis().build(match));
        paragraph("", title(count));
        text.append('\n');
        tallies(summary.build());
        players(each);
        if (matches.size() > 1) {
            text.append("\nMatches\n");
            each.forEach((match, tallies) -> paragraph(
                    "  ",
                    match.matchName() + ": " + Words.count(tallies.all().shots(), "shot") + ", disputed "
                            + share(tallies.all())));
        }
        text.append(rule == Rule.EXACT ? "\nDiagnosis\n" : "\nDiagnosis, by what the shooters saw\n");
        causes.forEach((match, cause) -> cause.sentences()
                .forEach(sentence -> paragraph("  ", (matches.size() > 1 ? match.matchName() + ": " : "") + sentence)));
        List<Worst> worst = each.entrySet().stream()
                .flatMap(match -> match.getValue().worst().stream().map(review -> new Worst(match.getKey(), review)))
                .sorted(Comparator.comparingDouble(shot -> -Summary.harm(shot.review())))
                .limit(Summary.WORST)
                .toList();
        text.append(worst.isEmpty() ? "" : "\nWorst shots\n");
        for (Worst shot : worst) {
            paragraph("  ", caption(shot.match(), shot.review()));
            paragraph(
                    "    ",
                    new ShotStudy(
                                    shot.match(),
                                    shot.review().shot(),
                                    requireNonNull(causes.get(shot.match())).serverFormula())
                            .sentence());
        }
        out.write(text.toString().getBytes(UTF_8));
        out.flush();
    }

    private String title(Summary.Count count) {
        Trace first = matches.keySet().iterator().next();
        TraceHeader header = first.header();
        double lengthMs = matches.keySet().stream()
                .mapToDouble(match -> match.span().lengthMs())
                .sum();
        String totals = Words.count(count.shots(), "shot")
                + (matches.size() > 1 || first.tracks().isEmpty()
                        ? ""
                        : ", " + Words.count(first.tracks().size(), "actor"))
                + (lengthMs == 0 ? "" : String.format(Locale.ROOT, ", %,.1f s", lengthMs / 1000));
        if (matches.size() > 1) {
            boolean oneGame = header.game() != null
                    && matches.keySet().stream()
                            .allMatch(match ->
                                    Objects.equals(header.game(), match.header().game()));
            return (oneGame ? header.game() : "Playtest") + ": " + Words.number(matches.size()) + " matches, " + totals;
        }
        return (header.game() == null ? "Trace" : header.game())
                + (header.map() == null ? "" : " on " + header.map())
                + (header.rule() == null ? "" : ", played by " + header.rule().label())
                + ": " + totals;
    }

    private void tallies(Summary tallies) {
        row(
                "Rule",
                rule.label()
                        + (rule == Rule.EXACT && tallies.guessed() > 0
                                ? "; ping-delay for " + Words.count(tallies.guessed(), "shot") + " without viewMs"
                                : ""));
        row(
                "Verdicts",
                tallies.outcomes().entrySet().stream()
                        .filter(outcome -> outcome.getKey() != Outcome.UNJUDGED || outcome.getValue() > 0)
                        .map(outcome -> Words.number(outcome.getValue()) + " "
                                + outcome.getKey().label())
                        .collect(Collectors.joining(", ")));
        Summary.Count all = tallies.all();
        row(
                "Disputed",
                share(all)
                        + (all.compared() == all.shots()
                                ? ""
                                : "; " + Words.number(all.shots() - all.compared()) + " more could not be compared"));
        if (all.unconfirmed() > 0) {
            row("Trace", Words.number(all.unconfirmed()) + " unconfirmed: both sides agree, and Rewound differs");
        }
        RuleScore server = tallies.server();
        if (server.changed() > 0) {
            row(
                    "Server",
                    "lost " + Words.count(server.lost(), "hit") + ", gave away " + Words.number(server.given())
                            + ", moved " + Words.number(server.moved()) + " to another hitbox");
        }
    }

    /** Players are summed over the matches by name, since ids are mostly given out anew in each. */
    private void players(Map<Trace, Summary> each) {
        Map<String, Summary.Count> byName = new LinkedHashMap<>();
        each.forEach((match, tallies) -> tallies.byPlayer()
                .forEach(player -> byName.merge(Words.name(match, player.id()), player.count(), Summary.Count::plus)));
        String players = byName.entrySet().stream()
                .filter(player -> player.getValue().disputed() > 0)
                .sorted(Comparator.comparingInt(player -> -player.getValue().disputed()))
                .limit(MOST_PLAYERS)
                .map(player -> player.getKey() + " " + share(player.getValue()))
                .collect(Collectors.joining(", "));
        if (!players.isEmpty()) {
            row("Most for", players);
        }
    }

    private static String share(Summary.Count count) {
        return String.format(
                Locale.ROOT, "%,d of %,d (%.1f%%)", count.disputed(), count.compared(), count.disputedPercent());
    }

    private String caption(Trace trace, Review review) {
        Shot shot = review.shot();
        StringJoiner caption = new StringJoiner(", ")
                .add("Shot " + shot.id() + (shot.shooter() == null ? "" : " by " + trace.name(shot.shooter())));
        if (matches.size() > 1) {
            caption.add("in " + trace.matchName());
        }
        Double timeMs = shot.timeMs();
        if (timeMs != null) {
            caption.add(String.format(
                    Locale.ROOT, "%,.2f s in", (timeMs - trace.span().fromMs()) / 1000));
        }
        if (shot.timing().pingMs() != null) {
            caption.add("ping " + Words.ms(shot.timing().pingMs()));
        }
        if (rule != Rule.EXACT) {
            caption.add("by " + review.rule().label() + " " + Words.result(trace, review.verdict()));
        }
        return caption.toString();
    }

    private void row(String label, String value) {
        paragraph(String.format(Locale.ROOT, "  %-10s", label), value);
    }

    /** Wraps at spaces, with later lines indented as far as the lead reaches. */
    private void paragraph(String lead, String words) {
        text.append(lead);
        int column = lead.length();
        for (String word : Splitter.on(' ').split(Printable.of(words))) {
            if (column > lead.length()) {
                boolean wrap = column + 1 + word.length() > WIDTH;
                text.append(wrap ? "\n" + " ".repeat(lead.length()) : " ");
                column = wrap ? lead.length() : column + 1;
            }
            text.append(word);
            column += word.length();
        }
        text.append('\n');
    }
}
