package dev.rewound.diagnosis.fit;

import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.model.Hypothesis;
import java.util.List;

/**
 * One fault of the model that the search chose.
 *
 * @param sizes of the parameters that it uses
 * @param rivals other hypotheses that the shots cannot rule out in its place, the best first
 * @param untested ids of the limit's kind that are outside it only because no shot shows anything for them
 * @param disputes how many disputed results it puts right
 * @param unconfirmed how many it puts right on which client and server agree, which suggests that the trace is wrong, and not the game
 */
public record FittedFault(
        Hypothesis hypothesis,
        List<Size> sizes,
        List<Hypothesis> rivals,
        List<String> untested,
        int disputes,
        int unconfirmed) {}
