package dev.rewound.diagnosis.fit;

import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.Parameter;
import java.util.Arrays;

/** Fits the numbers of one hypothesis, with the rest of the model held still. */
final class Refinement {
    private static final int HALVINGS = 5;
    private static final int MOST_STEPS = 6;
    private static final double FIRST_SCATTER_METRES = 0.02;

    /** Values fit if they cost at most this much more than the best: odds of 1 to 20. */
    private static final double FITS = 3;

    private static final double[] ROUND_STEPS = {100, 50, 10, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.005, 0.001};

    private final Evidence evidence;
    private final Fit rest;

    Refinement(Evidence evidence, Fit rest) {
        this.evidence = evidence;
        this.rest = rest;
    }

    /**
     * A pattern search whose steps halve. It assumes much noise at first, which smooths the cost.
     *
     * @param from how many halvings to skip, for a fit that is already close
     * @param to how many to stop after
     */
    Fit refined(Fit start, int from, int to) {
        Fit best = start;
        Fit at = start;
        int parameters = start.last().fault().parameters().size();
        for (int halvings = from; halvings < Math.min(to, HALVINGS) && parameters > 0; halvings++) {
            double scale = Math.scalb(1.0, -halvings);
            Noise noise = at.noise().atLeast(FIRST_SCATTER_METRES * scale, 0.005);
            for (int i = 0; i < parameters; i++) {
                at = steppedDownhill(at, i, scale, noise);
            }
            best = best.orBetter(at);
        }
        return best.orBetter(simplified(at));
    }

    Fit refined(Fit start, int from) {
        return refined(start, from, HALVINGS);
    }

    private Fit steppedDownhill(Fit start, int index, double scale, Noise noise) {
        Hypothesis best = start.last();
        Parameter parameter = best.parameter(index);
        double[] margins = start.margins();
        double least = evidence.cost(margins, noise);
        double step = parameter.stepAt(best.value(index)) * scale / 2;
        boolean turned = false;
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            Hypothesis next = best.with(index, best.value(index) + step);
            double[] tried = parameter.holds(next.value(index)) ? evidence.margins(rest, next) : margins;
            double cost = evidence.cost(tried, noise);
            if (cost < least - 0.05) {
                best = next;
                margins = tried;
                least = cost;
                step *= turned ? 1.5 : 1;
                turned = true;
            } else if (turned) {
                break;
            } else {
                turned = true;
                step = -step;
            }
        }
        return best.equals(start.last()) ? start : evidence.fit(rest.model().with(best), margins);
    }

    /** Of several parameters, those that gain less than they cost go back to neutral. */
    private Fit simplified(Fit fit) {
        Fit best = fit;
        for (int index : fit.last().usedParameters()) {
            if (best.last().usedParameters().length > 1) {
                double neutral = fit.last().parameter(index).neutral();
                best = best.orBetter(evidence.fit(rest, best.last().with(index, neutral)));
            }
        }
        return best;
    }

    /** The range of one parameter that fits as well, with the roundest value in it that fits nearly as well as the best. */
    Size size(Fit fit, int index) {
        Parameter parameter = fit.last().parameter(index);
        double best = fit.last().value(index);
        double low = edge(fit, index, -1);
        double high = edge(fit, index, 1);
        double rounded = Arrays.stream(ROUND_STEPS)
                .map(step -> Math.rint(Math.rint(best / step) * step * 1000) / 1000)
                .filter(value -> value != parameter.neutral() && low <= value && value <= high)
                .filter(value -> fits(fit, index, value, FITS / 2))
                .findFirst()
                .orElse(best);
        return new Size(parameter.name(), parameter.unit(), rounded, low, high);
    }

    private double edge(Fit fit, int index, int direction) {
        Parameter parameter = fit.last().parameter(index);
        double inside = fit.last().value(index);
        double step = direction * parameter.step() / 8;
        while (fits(fit, index, inside + step, FITS)) {
            inside += step;
            step *= 2;
        }
        for (int halvings = 0; halvings < 3; halvings++) {
            step /= 2;
            inside += fits(fit, index, inside + step, FITS) ? step : 0;
        }
        return inside;
    }

    private boolean fits(Fit fit, int index, double value, double within) {
        return fit.last().parameter(index).holds(value)
                && evidence.cost(evidence.margins(rest, fit.last().with(index, value)), fit.noise())
                        <= fit.resultCost() + within;
    }
}
