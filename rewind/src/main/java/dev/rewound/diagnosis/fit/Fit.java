package dev.rewound.diagnosis.fit;

import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Hypothesis;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * How well a model reproduces the shots' results.
 *
 * @param margins for each shot, its {@link dev.rewound.diagnosis.model.Margin}
 * @param resultCost the negative log-likelihood of the results
 * @param cost that and the cost of stating the model
 */
@SuppressWarnings("ArrayRecordComponent") // The search makes thousands of these, and never changes an array.
record Fit(GameModel model, double[] margins, Noise noise, double resultCost, double cost) {
    static final Comparator<Fit> BY_COST = Comparator.comparingDouble(Fit::cost);

    /** The hypothesis that was added last. */
    Hypothesis last() {
        return model.hypotheses().get(model.hypotheses().size() - 1);
    }

    boolean reproduces(int shot) {
        return margins[shot] >= 0;
    }

    /** The shots whose results it does not reproduce. */
    int[] missed() {
        return IntStream.range(0, margins.length).filter(i -> !reproduces(i)).toArray();
    }

    /** This, unless the other costs less. */
    Fit orBetter(Fit other) {
        return other.cost < cost ? other : this;
    }
}
