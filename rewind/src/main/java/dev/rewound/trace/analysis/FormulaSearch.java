package dev.rewound.trace.analysis;

import com.google.common.math.Quantiles;
import dev.rewound.trace.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Formula} that explains the most results. Each result allows some spans of rewind. For a given share
 * and cap those are spans of the constant, so one pass over the results scores every constant at once. Used once.
 */
final class FormulaSearch {
    private static final int CAP_STEP_MS = 5;
    private static final int ODD_CAP_STEP_MS = 25;
    private static final int SHARE_STEPS = 20;

    /** One shot's result, and the rewinds that would have given it. */
    record Clue(double pingMs, double viewMs, List<Span> allowedMs) {}

    /**
     * The best formula of one share and cap.
     *
     * @param constantsMs the constants around its own that explain as many
     * @param otherConstantMs a constant outside those that does too
     */
    record Candidate(
            Formula formula,
            int explained,
            Span constantsMs,
            @Nullable Double otherConstantMs) {
        /** A cap or an odd share explains a stray result or so by chance, and has to earn its place. */
        int merit() {
            return explained - (formula.capped() ? 1 : 0) - (formula.oddShare() ? 1 : 0);
        }
    }

    /**
     * The winner, and how firmly the results hold it.
     *
     * @param capsMs the caps that explain as many
     * @param rival a formula of another kind that explains as many
     */
    record Result(Candidate best, Span capsMs, @Nullable Formula rival) {}

    private final List<Clue> clues;
    private final int limitMs;
    private final double likelyConstantMs;
    private final double medianPingMs;
    private final double medianViewMs;
    private final int[] scores;
    private int bestMerit;

    /** Of the constants that tie, 0 is preferred and then the likely one. */
    FormulaSearch(List<Clue> clues, int limitMs, double likelyConstantMs) {
        this.clues = clues;
        this.limitMs = limitMs;
        this.medianPingMs = Quantiles.median()
                .compute(clues.stream().mapToDouble(Clue::pingMs).toArray());
        this.medianViewMs = Quantiles.median()
                .compute(clues.stream().mapToDouble(Clue::viewMs).toArray());
        this.scores = new int[2 * limitMs + 2];
        this.likelyConstantMs = likelyConstantMs;
    }

    Result run(boolean pingsKnown) {
        List<Candidate> all = new ArrayList<>();
        for (Formula family : families(pingsKnown)) {
            consider(family, all);
            int stepMs = family.oddShare() ? ODD_CAP_STEP_MS : CAP_STEP_MS;
            for (int capMs = stepMs; capMs < limitMs && family.share() > 0; capMs += stepMs) {
                consider(new Formula(family.fromView(), family.share(), 0, capMs), all);
            }
        }
        // On a tie the earlier wins, and the families come in order of how common they are.
        Candidate first =
                all.stream().reduce((a, b) -> b.merit() > a.merit() ? b : a).orElseThrow();
        List<Candidate> tied = all.stream()
                .filter(other -> other.explained() >= first.explained())
                .toList();
        List<Candidate> kin = tied.stream()
                .filter(other -> other.formula().fromView() == first.formula().fromView()
                        && other.formula().share() == first.formula().share()
                        && other.formula().capped() == first.formula().capped())
                .toList();
        Candidate best = kin.stream()
                .filter(other -> other.formula().capMs() % 50 == 0)
                .findFirst()
                .orElse(kin.get(kin.size() / 2));
        return new Result(
                best,
                new Span(
                        kin.get(0).formula().capMs(),
                        kin.get(kin.size() - 1).formula().capMs()),
                rival(best, tied));
    }

    private static List<Formula> families(boolean pingsKnown) {
        List<Formula> families = new ArrayList<>();
        (pingsKnown ? List.of(1.0, 0.5, 0.0, 2.0) : List.of(0.0)).forEach(share -> families.add(ofPing(share)));
        families.add(new Formula(true, 1, 0, Double.POSITIVE_INFINITY));
        IntStream.range(1, pingsKnown ? 2 * SHARE_STEPS : 0)
                .filter(step -> step != SHARE_STEPS && step != SHARE_STEPS / 2)
                .forEach(step -> families.add(ofPing((double) step / SHARE_STEPS)));
        return families;
    }

    private static Formula ofPing(double share) {
        return new Formula(false, share, 0, Double.POSITIVE_INFINITY);
    }

    private static @Nullable Formula rival(Candidate best, List<Candidate> tied) {
        return tied.stream()
                .filter(other -> other.merit() >= best.merit()
                        && Math.abs(other.formula().share() - best.formula().share()) >= 0.5)
                .map(Candidate::formula)
                .min(Comparator.comparingDouble(Formula::share))
                .orElse(best.otherConstantMs() == null ? null : best.formula().withConstant(best.otherConstantMs()));
    }

    /** Scores each whole millisecond from -limit to limit as the constant, and keeps the best if it can still win or tie. */
    private void consider(Formula family, List<Candidate> kept) {
        Arrays.fill(scores, 0);
        for (Clue clue : clues) {
            double baseMs = family.baseMs(clue.pingMs(), clue.viewMs());
            for (Span allowed : clue.allowedMs()) {
                // A span that holds 0 or the cap also takes every constant that is held to it.
                double from =
                        allowed.fromMs() <= 0 ? -limitMs : Math.max(-limitMs, Math.ceil(allowed.fromMs() - baseMs));
                double to = allowed.toMs() >= Math.min(family.capMs(), limitMs)
                        ? limitMs
                        : Math.floor(allowed.toMs() - baseMs);
                if (allowed.fromMs() <= family.capMs() && from <= to) {
                    scores[(int) from + limitMs]++;
                    scores[(int) to + limitMs + 1]--;
                }
            }
        }
        // Below this constant most shots are not rewound at all, and the formula is only a disguise for that.
        int first = (int) Math.max(0, limitMs - family.baseMs(medianPingMs, medianViewMs));
        int most = 0;
        int score = 0;
        for (int i = 0; i < scores.length; i++) {
            score += scores[i];
            scores[i] = i < first ? -1 : score;
            most = Math.max(most, scores[i]);
        }
        if (most >= bestMerit) {
            Candidate candidate = candidate(family, most, runs(most));
            bestMerit = Math.max(bestMerit, candidate.merit());
            kept.add(candidate);
        }
    }

    private List<Span> runs(int most) {
        List<Span> runs = new ArrayList<>();
        int start = -1;
        for (int i = 0; i < scores.length; i++) {
            boolean top = i < scores.length - 1 && scores[i] == most;
            if (top && start < 0) {
                start = i;
            } else if (!top && start >= 0) {
                runs.add(new Span(start - limitMs, i - 1 - limitMs));
                start = -1;
            }
        }
        return runs;
    }

    private Candidate candidate(Formula family, int explained, List<Span> runs) {
        double constantMs = Math.rint(runs.stream()
                .max(Comparator.comparingDouble(Span::lengthMs))
                .orElseThrow()
                .middleMs());
        for (double preferredMs : new double[] {Math.rint(likelyConstantMs), 0}) {
            constantMs = runs.stream().anyMatch(run -> run.contains(preferredMs)) ? preferredMs : constantMs;
        }
        Span own = runs.get(0);
        Double otherMs = null;
        for (Span run : runs) {
            if (run.contains(constantMs)) {
                own = run;
            } else if (Math.abs(run.middleMs() - constantMs) > 20) {
                otherMs = Math.rint(run.middleMs());
            }
        }
        return new Candidate(family.withConstant(constantMs), explained, own, otherMs);
    }
}
