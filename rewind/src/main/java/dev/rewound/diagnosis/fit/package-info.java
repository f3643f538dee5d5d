/**
 * The search for the simplest {@link dev.rewound.diagnosis.model.GameModel} that reproduces one side's results.
 *
 * <p>A model's cost is how surprising the results are under it, plus how much it takes to state it, both as natural
 * logarithms of odds. A result that the model misses by a millimetre costs little, so noise does not pass for a
 * fault. {@link dev.rewound.diagnosis.fit.ModelSearch} adds one fault at a time while that lowers the cost clearly.
 */
@NullMarked
package dev.rewound.diagnosis.fit;

import org.jspecify.annotations.NullMarked;
