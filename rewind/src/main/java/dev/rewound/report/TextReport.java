package dev.rewound.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.text.Printable;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.RuleScore;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The report for people: a short summary, the diagnosis and the worst shots. */
public final class TextReport implements Printer {
    private static final int WIDTH = 100;
    private static final int MOST_PLAYERS = 3;

    private final Playtest playtest;
    private final Rule rule;
    private final OutputStream out;
    private final Summary.Builder summary = new Summary.Builder();
    private final Map<Trace, Summary.Builder> matches = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();

    public TextReport(Playtest playtest, Rule rule, OutputStream out) {
        this.playtest = playtest;
        this.rule = rule;
        this.out = out;
        playtest.matches()
                .forEach(match -> matches.put(match, playtest.matches().size() == 1 ? summary : new Summary.Builder()));
    }

    @Override
    public Step prepare(Trace match, List<Review> reviews) {
        return () -> add(match, reviews);
    }

    private void add(Trace match, List<Review> reviews) {
        Summary.Builder tally = requireNonNull(matches.get(match));
        for (Review review : reviews) {
            summary.add(review);
            if (matches.size() > 1) {
                tally.add(review);
            }
        }
    }

    @Override
    public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
        Map<Trace, Summary> each = ImmutableMap.copyOf(Maps.transformValues(matches, Summary.Builder::build));
        Diagnosis diagnosis = review.diagnosis().get();
        paragraph("", Headings.title(playtest));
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
        if (diagnosis.findings().isEmpty()) {
            paragraph("  ", diagnosis.withoutFindings());
        }
        diagnosis.findings().forEach(this::finding);
        if (baseline != null) {
            baseline(baseline);
        }
        List<ReviewedShot> worst = each.entrySet().stream()
                .flatMap(match -> match.getValue().worst().stream().map(shot -> new ReviewedShot(match.getKey(), shot)))
                .sorted(Comparator.comparingDouble(shot -> -Summary.harm(shot.review())))
                .limit(Summary.WORST)
                .toList();
        text.append(worst.isEmpty() ? "" : "\nWorst shots\n");
        for (ReviewedShot shot : worst) {
            paragraph(
                    "  ",
                    Headings.shot(playtest, shot)
                            + (rule == Rule.EXACT
                                    ? ""
                                    : ", by " + shot.review().rule().label() + " "
                                            + Words.result(
                                                    shot.trace(), shot.review().verdict())));
            paragraph(
                    "    ", diagnosis.study(shot.trace(), shot.review().shot()).sentence());
        }
        out.write(text.toString().getBytes(UTF_8));
        out.flush();
    }

    private void finding(Finding finding) {
        Cause cause = finding.cause();
        paragraph(
                "  ",
                cause.title()
                        + cause.shownLabel().map(label -> " (" + label + ")").orElse(""));
        for (String part : List.of(finding.statement(), finding.evidence(), finding.doubt(), finding.advice())) {
            if (!part.isEmpty()) {
                paragraph("    ", part);
            }
        }
        paragraph(
                "    ",
                "Clearest: "
                        + finding.clearest().stream()
                                .map(shot -> "shot " + Headings.id(playtest, shot))
                                .collect(Collectors.joining(", "))
                        + ".");
    }

    private void baseline(Comparison comparison) {
        text.append("\nAgainst the baseline\n");
        row("Before", comparison.before().words());
        row("Now", comparison.now().words());
        row("", comparison.trendSentence());
        for (Comparison.Change change : comparison.changes()) {
            row(change.status().title(), change.finding().statement() + " " + change.note());
        }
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
