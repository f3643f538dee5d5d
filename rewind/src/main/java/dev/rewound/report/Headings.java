package dev.rewound.report;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Shot;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** How the text and the page name a playtest and its shots. */
public final class Headings {
    private Headings() {}

    public static String title(Playtest playtest) {
        List<Trace> matches = playtest.matches();
        Trace first = matches.get(0);
        TraceHeader header = first.header();
        double lengthMs =
                matches.stream().mapToDouble(match -> match.span().lengthMs()).sum();
        String totals = Words.count(
                        matches.stream()
                                .mapToLong(match -> match.shots().size())
                                .sum(),
                        "shot")
                + (matches.size() > 1 || first.tracks().isEmpty()
                        ? ""
                        : ", " + Words.count(first.tracks().size(), "actor"))
                + (lengthMs == 0 ? "" : String.format(Locale.ROOT, ", %,.1f s", lengthMs / 1000));
        if (matches.size() > 1) {
            boolean oneGame = header.game() != null
                    && matches.stream()
                            .allMatch(match ->
                                    Objects.equals(header.game(), match.header().game()));
            return (oneGame ? header.game() : "Playtest") + ": " + Words.number(matches.size()) + " matches, " + totals;
        }
        return (header.game() == null ? "Trace" : header.game())
                + (header.map() == null ? "" : " on " + header.map())
                + (header.rule() == null ? "" : ", played by " + header.rule().label())
                + ": " + totals;
    }

    /** Enough to find a shot by, as in "88 by Ann". */
    static String id(Playtest playtest, ReviewedShot reviewed) {
        Shot shot = reviewed.review().shot();
        return shot.id()
                + (shot.shooter() == null ? "" : " by " + reviewed.trace().name(shot.shooter()))
                + (playtest.matches().size() > 1 ? " in " + reviewed.trace().matchName() : "");
    }

    /** As in "Shot 88 by Ann, 14.02 s in, ping 260 ms". */
    public static String shot(Playtest playtest, ReviewedShot reviewed) {
        Shot shot = reviewed.review().shot();
        Double timeMs = shot.timeMs();
        return "Shot " + id(playtest, reviewed)
                + (timeMs == null
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                ", %,.2f s in",
                                (timeMs - reviewed.trace().span().fromMs()) / 1000))
                + (shot.timing().pingMs() == null
                        ? ""
                        : ", ping " + Words.ms(shot.timing().pingMs()));
    }
}
