package dev.rewound.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.report.Breakdown;
import dev.rewound.report.Comparison;
import dev.rewound.report.Headings;
import dev.rewound.report.PlaytestReview;
import dev.rewound.report.Printer;
import dev.rewound.report.Rate;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The page: totals, the comparison with a baseline, each finding with its clearest shots, and where the disputes gather. */
public final class HtmlReport implements Printer {
    private static final int MOST_BARS = 12;

    private final Playtest playtest;
    private final Summary.Builder summary = new Summary.Builder();
    private final Breakdown.Builder breakdown = new Breakdown.Builder();
    private final Markup page = new Markup();

    public HtmlReport(Playtest playtest) {
        this.playtest = playtest;
    }

    @Override
    public Step prepare(Trace match, List<Review> reviews) {
        return () -> add(match, reviews);
    }

    private void add(Trace match, List<Review> reviews) {
        for (Review review : reviews) {
            // The findings hold the game against what its shooters saw, so the rest of the page does too.
            Review asSeen = review.rule() == Rule.EXACT ? review : match.review(review.shot());
            summary.add(asSeen);
            breakdown.add(match, asSeen);
        }
    }

    @Override
    public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
        Diagnosis diagnosis = review.diagnosis().get();
        Summary tallies = summary.build();
        head(Headings.title(playtest));
        totals(tallies);
        review.warnings().forEach(warning -> page.element("p", warning, "class", "warning"));
        if (baseline != null) {
            baseline(baseline);
        }
        page.element("h2", "Findings");
        if (diagnosis.findings().isEmpty()) {
            page.element("p", diagnosis.withoutFindings(), "class", "card statement");
        }
        diagnosis.findings().forEach(finding -> finding(diagnosis, finding));
        if (tallies.all().disputed() > 0) {
            charts(tallies, breakdown.build());
        }
        page.element(
                "footer",
                "A shot is disputed when the client and the server differ on whom or where it hit, or when the only one of them with a result differs from Rewound, which judged every shot again.");
        page.close("body").close("html");
    }

    /** The finished page. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(page.toString().getBytes(UTF_8));
    }

    private void head(String title) throws IOException {
        page.verbatim("<!doctype html>\n")
                .open("html", "lang", "en")
                .open("head")
                .open("meta", "charset", "utf-8");
        page.open(
                "meta",
                "http-equiv",
                "Content-Security-Policy",
                "content",
                "default-src 'none'; style-src 'unsafe-inline'");
        page.open("meta", "name", "viewport", "content", "width=device-width, initial-scale=1")
                .element("title", title);
        page.open("style")
                .verbatim(Resources.toString(Resources.getResource(HtmlReport.class, "report.css"), UTF_8))
                .close("style");
        page.close("head")
                .open("body")
                .element("p", "Rewound hit report", "class", "muted")
                .element("h1", title);
    }

    private void totals(Summary tallies) {
        Summary.Count all = tallies.all();
        page.open("div", "class", "totals");
        total(Words.number(all.compared()), "shots compared");
        total(String.format(Locale.ROOT, "%,d (%.1f%%)", all.disputed(), all.disputedPercent()), "disputed");
        total(Words.number(tallies.server().lost()), "hits that the server lost");
        total(Words.number(tallies.server().given()), "hits that it gave away");
        page.close("div");
    }

    private void total(String figure, String name) {
        page.open("div", "class", "card")
                .element("b", figure)
                .element("span", name, "class", "muted")
                .close("div");
    }

    private void baseline(Comparison comparison) {
        page.element("h2", "Against the baseline")
                .open("section", "class", "card")
                .open("div", "class", "bars rates");
        double most =
                Math.max(comparison.before().highPercent(), comparison.now().highPercent());
        rate("Before", comparison.before(), most);
        rate("Now", comparison.now(), most);
        page.close("div").element("p", comparison.trendSentence());
        for (Comparison.Change change : comparison.changes()) {
            page.open("p")
                    .element(
                            "span",
                            change.status().title(),
                            "class",
                            "fate " + change.status().label());
            page.text(change.finding().statement() + " ")
                    .element("span", change.note(), "class", "muted")
                    .close("p");
        }
        page.close("section");
    }

    private void rate(String name, Rate rate, double mostPercent) {
        page.element("span", name).open("div", "class", "track");
        span("disputed", 0, rate.percent() / mostPercent);
        span("interval", rate.lowPercent() / mostPercent, rate.highPercent() / mostPercent);
        page.close("div").element("span", rate.words(), "class", "muted");
    }

    private void span(String style, double from, double to) {
        page.element(
                "i",
                "",
                "class",
                style,
                "style",
                String.format(Locale.ROOT, "left:%.1f%%;width:%.1f%%", 100 * from, 100 * (to - from)));
    }

    private void finding(Diagnosis diagnosis, Finding finding) {
        page.open("section", "class", "card")
                .open("h3")
                .text(finding.cause().title() + " ")
                .element("code", finding.cause().label())
                .close("h3");
        page.element("p", finding.statement(), "class", "statement").open("dl");
        detail("Evidence", finding.evidence());
        detail("Still open", finding.doubt());
        detail("What to do", finding.advice());
        page.close("dl").open("div", "class", "shots");
        for (ReviewedShot shot : finding.clearest()) {
            ShotStudy study = diagnosis.study(shot.trace(), shot.review().shot());
            page.open("figure");
            if (study.hasRay()) {
                new ShotPicture(study, page).draw();
            }
            page.open("figcaption")
                    .element("b", Headings.shot(playtest, shot))
                    .text(study.sentence())
                    .close("figcaption")
                    .close("figure");
        }
        page.close("div").close("section");
    }

    private void detail(String name, String sentences) {
        if (!sentences.isEmpty()) {
            page.element("dt", name).element("dd", sentences);
        }
    }

    private void charts(Summary tallies, Breakdown groups) {
        page.element("h2", "Disputed shots, out of those compared").open("div", "class", "charts");
        chart("By weapon", groups.byWeapon(), MOST_BARS);
        chart("By target", groups.byTarget(), MOST_BARS);
        chart("By hitbox", groups.byHitbox(), MOST_BARS);
        chart("By time, seconds", groups.byTime(), Integer.MAX_VALUE);
        chart("By ping, ms", tallies.byPing().stream().map(Breakdown.Group::of).toList(), Integer.MAX_VALUE);
        page.close("div");
    }

    private void chart(String title, List<Breakdown.Group> groups, int mostBars) {
        double most = groups.stream()
                .mapToInt(group -> group.count().compared())
                .max()
                .orElse(0);
        if (most == 0) {
            return;
        }
        page.open("section", "class", "card")
                .element("h3", title + (groups.size() > mostBars ? ", the " + mostBars + " most disputed" : ""))
                .open("div", "class", "bars");
        for (Breakdown.Group group : Iterables.limit(groups, mostBars)) {
            Summary.Count count = group.count();
            page.element("bdi", group.label(), "title", group.label()).open("div", "class", "track");
            span("compared", 0, count.compared() / most);
            span("disputed", 0, count.disputed() / most);
            page.close("div")
                    .element(
                            "span",
                            Words.number(count.disputed()) + " of " + Words.number(count.compared()),
                            "class",
                            "muted");
        }
        page.close("div").close("section");
    }
}
