package dev.rewound.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.Cause;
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
        review.warnings().forEach(warning -> page.add("<p class=\"warning\">%s</p>", warning));
        if (baseline != null) {
            baseline(baseline);
        }
        page.add("<h2>Findings</h2>");
        if (diagnosis.findings().isEmpty()) {
            page.add("<p class=\"card statement\">%s</p>", diagnosis.withoutFindings());
        }
        diagnosis.findings().forEach(finding -> finding(diagnosis, finding));
        if (tallies.all().disputed() > 0) {
            charts(tallies, breakdown.build());
        }
        page.add("""
                <footer>A shot is disputed when the client and the server differ on whom or where it hit, or when the \
                only one of them with a result differs from Rewound, which judged every shot again.</footer>
                </body></html>""");
    }

    /** The finished page. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(page.toString().getBytes(UTF_8));
    }

    private void head(String title) throws IOException {
        page.add("""
                <!doctype html>
                <html lang="en"><head><meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%s</title>""", title);
        page.style(Resources.toString(Resources.getResource(HtmlReport.class, "report.css"), UTF_8));
        page.add("</head><body><p class=\"muted\">Rewound hit report</p><h1>%s</h1>", title);
    }

    private void totals(Summary tallies) {
        Summary.Count all = tallies.all();
        page.add("<div class=\"totals\">");
        total(Words.number(all.compared()), "shots compared");
        total(String.format(Locale.ROOT, "%,d (%.1f%%)", all.disputed(), all.disputedPercent()), "disputed");
        total(Words.number(tallies.server().lost()), "hits that the server lost");
        total(Words.number(tallies.server().given()), "hits that it gave away");
        page.add("</div>");
    }

    private void total(String figure, String name) {
        page.add("<div class=\"card\"><b>%s</b> <span class=\"muted\">%s</span></div>", figure, name);
    }

    private void baseline(Comparison comparison) {
        page.add("<h2>Against the baseline</h2><section class=\"card\"><div class=\"bars rates\">");
        double most =
                Math.max(comparison.before().highPercent(), comparison.now().highPercent());
        rate("Before", comparison.before(), most);
        rate("Now", comparison.now(), most);
        page.add("</div><p>%s</p>", comparison.trendSentence());
        for (Comparison.Change change : comparison.changes()) {
            Comparison.FindingStatus status = change.status();
            page.add("<p><span class=\"fate %s\">%s</span>", status.label(), status.title());
            page.add("%s <span class=\"muted\">%s</span></p>", change.finding().statement(), change.note());
        }
        page.add("</section>");
    }

    private void rate(String name, Rate rate, double mostPercent) {
        page.add("<span>%s</span><div class=\"track\">", name);
        bar("disputed", 0, rate.percent() / mostPercent);
        bar("interval", rate.lowPercent() / mostPercent, rate.highPercent() / mostPercent);
        page.add("</div><span class=\"muted\">%s</span>", rate.words());
    }

    private void bar(String style, double from, double to) {
        page.add("<i class=\"%s\" style=\"left:%.1f%%;width:%.1f%%\"></i>", style, 100 * from, 100 * (to - from));
    }

    private void finding(Diagnosis diagnosis, Finding finding) {
        Cause cause = finding.cause();
        page.add("<section class=\"card\"><h3>%s", cause.title());
        cause.shownLabel().ifPresent(label -> page.add("<code>%s</code>", label));
        page.add("</h3><p class=\"statement\">%s</p><dl>", finding.statement());
        detail("Evidence", finding.evidence());
        detail("Still open", finding.doubt());
        detail("What to do", finding.advice());
        page.add("</dl><div class=\"shots\">");
        for (ReviewedShot shot : finding.clearest()) {
            ShotStudy study = diagnosis.study(shot.trace(), shot.shot());
            page.add("<figure>");
            if (study.hasRay()) {
                new ShotPicture(study, page).draw();
            }
            page.add("<figcaption><b>%s</b> %s</figcaption></figure>", Headings.shot(playtest, shot), study.sentence());
        }
        page.add("</div></section>");
    }

    private void detail(String name, String sentences) {
        if (!sentences.isEmpty()) {
            page.add("<dt>%s</dt><dd>%s</dd>", name, sentences);
        }
    }

    private void charts(Summary tallies, Breakdown groups) {
        page.add("<h2>Disputed shots, out of those compared</h2><div class=\"charts\">");
        chart("By weapon", groups.byWeapon(), MOST_BARS);
        chart("By target", groups.byTarget(), MOST_BARS);
        chart("By hitbox", groups.byHitbox(), MOST_BARS);
        chart("By time, seconds", groups.byTime(), Integer.MAX_VALUE);
        chart("By ping, ms", tallies.byPing().stream().map(Breakdown.Group::of).toList(), Integer.MAX_VALUE);
        page.add("</div>");
    }

    private void chart(String title, List<Breakdown.Group> groups, int mostBars) {
        double most = groups.stream()
                .mapToInt(group -> group.count().compared())
                .max()
                .orElse(0);
        if (most == 0) {
            return;
        }
        String shown = groups.size() > mostBars ? ", the " + mostBars + " most disputed" : "";
        page.add("<section class=\"card\"><h3>%s%s</h3><div class=\"bars\">", title, shown);
        for (Breakdown.Group group : Iterables.limit(groups, mostBars)) {
            Summary.Count count = group.count();
            page.add("<bdi title=\"%1$s\">%1$s</bdi><div class=\"track\">", group.label());
            bar("compared", 0, count.compared() / most);
            bar("disputed", 0, count.disputed() / most);
            page.add("</div><span class=\"muted\">%,d of %,d</span>", count.disputed(), count.compared());
        }
        page.add("</div></section>");
    }
}
