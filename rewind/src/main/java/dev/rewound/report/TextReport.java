package dev.rewound.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.rewound.rewind.Rule;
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
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The report for people: a short summary, the diagnosis and the worst shots. */
public final class TextReport implements Printer {
    private static final int WIDTH = 100;
    private static final int MOST_PLAYERS = 3;

    private final Trace trace;
    private final Rule rule;
    private final OutputStream out;
    private final Summary.Builder summary = new Summary.Builder();
    private final Diagnosis.Builder diagnosis = new Diagnosis.Builder();
    private final StringBuilder text = new StringBuilder();

    public TextReport(Trace trace, Rule rule, OutputStream out) {
        this.trace = trace;
        this.rule = rule;
        this.out = out;
    }

    @Override
    public void add(List<Review> reviews) {
        for (Review review : reviews) {
            summary.add(review);
            diagnosis.add(trace, rule == Rule.EXACT ? review : trace.review(review.shot()));
        }
    }

    @Override
    public void finish() throws IOException {
        Summary tallies = summary.build();
        Diagnosis cause = diagnosis.build(trace);
        paragraph("", title(tallies));
        text.append('\n');
        tallies(tallies);
        text.append(rule == Rule.EXACT ? "\nDiagnosis\n" : "\nDiagnosis, by what the shooters saw\n");
        cause.sentences().forEach(sentence -> paragraph("  ", sentence));
        text.append(tallies.worst().isEmpty() ? "" : "\nWorst shots\n");
        for (Review review : tallies.worst()) {
            paragraph("  ", caption(review));
            paragraph("    ", new ShotStudy(trace, review.shot(), cause.serverFormula()).sentence());
        }
        out.write(text.toString().getBytes(UTF_8));
        out.flush();
    }

    private String title(Summary tallies) {
        TraceHeader header = trace.header();
        return (header.game() == null ? "Trace" : header.game())
                + (header.map() == null ? "" : " on " + header.map())
                + (header.rule() == null ? "" : ", played by " + header.rule().label())
                + ": " + Words.count(tallies.all().shots(), "shot")
                + (trace.tracks().isEmpty()
                        ? ""
                        : ", " + Words.count(trace.tracks().size(), "actor"))
                + (trace.span().lengthMs() == 0
                        ? ""
                        : String.format(Locale.ROOT, ", %,.1f s", trace.span().lengthMs() / 1000));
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
                        .map(outcome -> Words.number(outcome.getValue()) + " "
                                + outcome.getKey().label())
                        .collect(Collectors.joining(", ")));
        row("Disputed", share(tallies.all()));
        RuleScore server = tallies.server();
        if (server.changed() > 0) {
            row(
                    "Server",
                    "lost " + Words.count(server.lost(), "hit") + ", gave away " + Words.number(server.given())
                            + ", moved " + Words.number(server.moved()) + " to another hitbox");
        }
        String players = tallies.byPlayer().stream()
                .filter(player -> player.count().disputed() > 0)
                .limit(MOST_PLAYERS)
                .map(player -> trace.name(player.id()) + " " + share(player.count()))
                .collect(Collectors.joining(", "));
        if (!players.isEmpty()) {
            row("Most for", players);
        }
    }

    private static String share(Summary.Count count) {
        return String.format(
                Locale.ROOT, "%,d of %,d (%.1f%%)", count.disputed(), count.shots(), count.disputedPercent());
    }

    private String caption(Review review) {
        Shot shot = review.shot();
        StringJoiner caption = new StringJoiner(", ")
                .add("Shot " + shot.id() + (shot.shooter() == null ? "" : " by " + trace.name(shot.shooter())));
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
